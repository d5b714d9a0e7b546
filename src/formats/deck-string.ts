// The deck string of Klondike-Solver and MinimalKlondike: three digits for each card, in row order.
import { splitLines } from '../engine/board-reader.ts';
import { DECK } from '../engine/cards.ts';
import { ReadError } from '../engine/read-error.ts';
import type { Setup, WrittenCard } from '../engine/setup.ts';
import { cardInBridgeOrder, dealInRows } from './row-order.ts';

const CARD_DIGITS = 3;
const DECK_DIGITS = CARD_DIGITS * DECK.length;
/** More than any tool's game number has. */
const FEWEST_DIGITS = 40;

interface Digits {
  readonly text: string;
  readonly line: number;
}

const joined = (runs: readonly Digits[]): string => runs.map(({ text }) => text).join('');

/** The runs of digits in some text, grouped where only spaces, commas or quoting part them. */
function findGroups(text: string): Digits[][] {
  const groups: Digits[][] = [[]];
  for (const [index, line] of splitLines(text).entries()) {
    for (const [word] of line.matchAll(/\d+|[^\d\s,;>]+/g)) {
      if (/\d/.test(word)) groups[groups.length - 1].push({ text: word, line: index + 1 });
      else groups.push([]);
    }
  }
  return groups.filter((runs) => joined(runs).length >= FEWEST_DIGITS);
}

/** The decks in a group. A number just before or after a wrapped deck, such as its draw, is left. */
function decksIn(runs: readonly Digits[]): (readonly Digits[])[] {
  const whole = runs.filter(({ text }) => text.length >= DECK_DIGITS - CARD_DIGITS);
  if (whole.length > 0) return whole.map((run) => [run]);
  const fitting = [runs, runs.slice(1), runs.slice(0, -1), runs.slice(1, -1)].filter(
    (part) => joined(part).length === DECK_DIGITS,
  );
  return [fitting.length === 1 ? fitting[0] : runs];
}

function readCards(runs: readonly Digits[]): WrittenCard[] {
  const digits = joined(runs);
  if (digits.length !== DECK_DIGITS) {
    const { line } = runs[0];
    throw new ReadError({ cause: 'deck-length', line, found: digits.length, wanted: DECK_DIGITS });
  }
  const lines = runs.flatMap(({ text, line }) => [...text].map(() => line));
  return DECK.map((_, place) => {
    const at = place * CARD_DIGITS;
    const [text, line] = [digits.slice(at, at + CARD_DIGITS), lines[at]];
    const card = cardInBridgeOrder(Number(text.slice(0, 2)), Number(text[2]) - 1);
    if (card === undefined) throw new ReadError({ cause: 'bad-card', line, text });
    return { card, line };
  });
}

/** The deal in some text, or `undefined` if it has too few digits to be a deck string. */
export function readDeckString(text: string): Setup | undefined {
  const [deck, ...others] = findGroups(text).flatMap(decksIn);
  if (!deck) return undefined;
  const cards = readCards(deck);
  const digits = joined(deck);
  const other = others.find((runs) => joined(runs) !== digits);
  if (other) throw new ReadError({ cause: 'second-deal', line: other[0].line });
  return dealInRows(cards);
}
