import { DECK, type Card } from '../../engine/cards.ts';
import { isFoundation, type Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { endsStretch } from '../advice/stretches.ts';

/** What a person at the table could know. Of the cards never seen it holds only counts. */
export interface Knowledge {
  readonly rules: Rules;
  readonly columns: readonly { readonly faceDown: number; readonly up: readonly Card[] }[];
  readonly foundations: Position['foundations'];
  readonly waste: readonly Card[];
  /** A count on the first pass. After a recycle, every card in it has been turned before. */
  readonly stock: number | readonly Card[];
  readonly recycles: number;
  /** The cards that went on or off the foundations since a card last turned over or left the waste. */
  readonly shifted: readonly Card[];
}

function shiftedBy(step: Step): Card[] {
  const cards = new Set<Card>();
  for (let last = step.last; last; last = last.from.last) {
    const { effect } = last;
    if (effect.kind !== 'card') continue;
    if (endsStretch(effect)) break;
    if (isFoundation(effect.from) !== isFoundation(effect.to)) cards.add(effect.card);
  }
  return [...cards];
}

export function knowledgeOf(step: Step): Knowledge {
  const { rules, columns, foundations, waste, stock, recycles } = step.position;
  return {
    rules,
    columns: columns.map(({ down, up }) => ({ faceDown: down.length, up })),
    foundations,
    waste,
    stock: recycles === 0 ? stock.length : stock,
    recycles,
    shifted: shiftedBy(step),
  };
}

/** A position that fits the knowledge, with the unseen cards in deck order, for the engine to use. */
export function imagine(knowledge: Knowledge): Position {
  const { rules, columns, foundations, waste, stock, recycles } = knowledge;
  const seen = new Set([waste, ...foundations, ...columns.map(({ up }) => up)].flat());
  if (typeof stock !== 'number') stock.forEach((card) => seen.add(card));
  const unseen = DECK.filter((card) => !seen.has(card));
  return {
    rules,
    columns: columns.map(({ faceDown, up }) => ({ down: unseen.splice(0, faceDown), up })),
    foundations,
    stock: typeof stock === 'number' ? unseen : stock,
    waste,
    recycles,
  };
}
