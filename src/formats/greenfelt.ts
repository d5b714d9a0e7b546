// The game numbers of greenfelt.net.
import { DECK, KING } from '../engine/cards.ts';
import { normalise } from '../engine/link.ts';
import { ReadError } from '../engine/read-error.ts';
import type { Setup } from '../engine/setup.ts';
import { cardInBridgeOrder, dealInRows } from './row-order.ts';

const [MULTIPLIER, MODULUS] = [16_807, 2_147_483_647];
const SHUFFLES = 7;
const LAST_GAME = 9_999_999_999;

/** The site's other games lay their cards out in other ways. */
const OTHER_GAME =
  /greenfelt\.net\/(?!klondike|\s|$)|free ?cell|spider|yukon|canfield|golf|pyramid/;

function dealGame(number: number): Setup {
  const deck = DECK.map((place) => cardInBridgeOrder((place % KING) + 1, Math.floor(place / KING)));
  let value = number;
  for (let swap = 0; swap < SHUFFLES * deck.length; swap++) {
    value = (value * MULTIPLIER) % MODULUS;
    const [a, b] = [swap % deck.length, value % deck.length];
    [deck[a], deck[b]] = [deck[b], deck[a]];
  }
  return dealInRows(deck.reverse().map((card) => ({ card, line: 1 })));
}

/** The one number in some text, or in its address if it has one. */
function findNumber(text: string): number | undefined {
  const inAddress = [...text.matchAll(/[?&]game=([^\s&#]*)/g)].map(([, value]) => value).join(' ');
  const words = inAddress || text;
  const written = /^\D*?(?:^|[^\w-])(\d+|\d{1,3}(?:[,.' ]\d{3})+)(?!\w)\D*$/.exec(words)?.[1];
  const number = Number(written?.replace(/\D/g, ''));
  return number >= 1 && number <= LAST_GAME ? number : undefined;
}

/** The deal that some text names, or `undefined` if it does not speak of GreenFelt. */
export function readGreenFelt(input: string): Setup | undefined {
  const text = normalise(input).replace(/green[ -]?felt[-_]?(?=\d)/, 'greenfelt ');
  if (!/green[ -]?felt/.test(text)) return undefined;
  const number = OTHER_GAME.test(text) ? undefined : findNumber(text);
  if (number === undefined) throw new ReadError({ cause: 'bad-greenfelt' });
  return dealGame(number);
}
