import { buildsOn, DECK, makeCard, rankOf, suitOf, type Card } from './cards.ts';
import { COLUMNS, FIXED_SUITS, type Column, type Position } from './position.ts';
import { ReadError } from './read-error.ts';
import type { Rules } from './rules.ts';

/** No game reaches more than these, and the table and the solver rely on it. */
const MAX_FACE_DOWN = 6;
export const MAX_STOCK = 24;

export interface WrittenCard {
  /** None for `??`, a card that the player has not seen. */
  readonly card?: Card;
  readonly faceDown?: boolean;
  readonly line: number;
}

/** The piles that some text describes, not yet checked. Each is ordered as in a position. */
export interface Setup {
  /** The top card of each foundation, with or without those beneath it. */
  readonly foundations: readonly WrittenCard[];
  readonly stock: readonly WrittenCard[];
  readonly waste: readonly WrittenCard[];
  readonly columns: readonly (readonly WrittenCard[])[];
}

/** A checked position. Its `unseen` cards fill the places marked `??`, in no true order. */
export interface Board {
  readonly position: Position;
  readonly unseen: readonly Card[];
}

type PlacedCard = WrittenCard & { readonly card: Card };

function requireSeen({ card, line }: WrittenCard): PlacedCard {
  if (card === undefined) throw new ReadError({ cause: 'unseen-face-up', line });
  return { card, line };
}

function buildFoundations(written: readonly PlacedCard[]): PlacedCard[][] {
  const cards = new Set(written.map(({ card }) => card));
  return written
    .filter(({ card }) => !cards.has(makeCard(rankOf(card) + 1, suitOf(card))))
    .map(({ card, line }) =>
      Array.from({ length: rankOf(card) }, (_, index) => ({
        card: makeCard(index + 1, suitOf(card)),
        line,
      })),
    );
}

/** The cards that are not written, which must be as many as are marked unseen. */
function findUnseen(written: readonly WrittenCard[]): Card[] {
  const lineOf = new Map<Card, number>();
  for (const { card, line } of written) {
    if (card === undefined) continue;
    const other = lineOf.get(card);
    if (other) throw new ReadError({ cause: 'duplicate-card', line: Math.max(line, other), card });
    lineOf.set(card, line);
  }
  const cards = DECK.filter((card) => !lineOf.has(card));
  const found = written.length - lineOf.size;
  if (found === cards.length) return cards;
  if (found === 0) throw new ReadError({ cause: 'missing-cards', cards });
  throw new ReadError({ cause: 'unseen-count', found, wanted: cards.length });
}

const codesOf = (cards: readonly PlacedCard[]): Card[] => cards.map(({ card }) => card);

function checkColumn(cards: readonly PlacedCard[]): Column {
  const hidden = cards.findLastIndex(({ faceDown }) => faceDown) + 1;
  const [down, up] = [cards.slice(0, hidden), cards.slice(hidden)];
  const last = down.at(-1);
  if (last && (up.length === 0 || down.some(({ faceDown }) => !faceDown))) {
    throw new ReadError({ cause: 'bad-face-down', line: last.line, card: last.card });
  }
  if (last && hidden > MAX_FACE_DOWN) {
    throw new ReadError({ cause: 'too-many-face-down', line: last.line, limit: MAX_FACE_DOWN });
  }
  const fault = up.findIndex(({ card }, at) => at > 0 && !buildsOn(card, up[at - 1].card));
  if (fault > 0) {
    const { line, card } = up[fault];
    throw new ReadError({ cause: 'bad-run', line, card, parent: up[fault - 1].card });
  }
  return { down: codesOf(down), up: codesOf(up) };
}

/** The one check behind every format. It throws a {@link ReadError} at the first fault. */
export function checkSetup(setup: Setup, rules: Rules): Board {
  const { stock, columns } = setup;
  if (columns.length !== COLUMNS.length) {
    throw new ReadError({ cause: 'column-count', found: columns.length });
  }
  const built = buildFoundations(setup.foundations.map(requireSeen));
  const waste = setup.waste.map(requireSeen);
  for (const cards of columns) {
    const firstUp = cards.findIndex(({ faceDown }) => !faceDown);
    cards.slice(firstUp).forEach(requireSeen);
  }
  const unseen = findUnseen([...built, stock, waste, ...columns].flat());
  let filled = 0;
  const fill = (cards: readonly WrittenCard[]): PlacedCard[] =>
    cards.map((written) => ({ ...written, card: written.card ?? unseen[filled++] }));
  const position = {
    rules,
    columns: columns.map(fill).map(checkColumn),
    foundations: FIXED_SUITS.map((suit, slot) =>
      codesOf(
        (rules.foundations === 'fixed'
          ? built.find(([ace]) => suitOf(ace.card) === suit)
          : built.at(slot)) ?? [],
      ),
    ),
    stock: codesOf(fill(stock)),
    waste: codesOf(waste),
    recycles: 0,
  };
  if (stock.length + waste.length > MAX_STOCK) {
    const { line } = stock.at(0) ?? waste[0];
    throw new ReadError({ cause: 'too-much-stock', line, limit: MAX_STOCK });
  }
  return { position, unseen };
}
