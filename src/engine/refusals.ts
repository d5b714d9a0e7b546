import { isRed, rankOf, suitOf, type Card } from './cards.ts';
import { sourceOf, targetsOf } from './moves.ts';
import { foundationHeight, isColumn, isFoundation, pileOf } from './position.ts';
import type { PileId, Position } from './position.ts';
import type { Refusal } from './tapping.ts';

export type RefusalReason =
  | 'stock-is-empty'
  | 'no-passes-left'
  | 'nowhere-to-go'
  | 'king-heads-column'
  | 'not-a-destination'
  | 'column-needs-king'
  | 'column-needs-lower-rank'
  | 'column-needs-other-colour'
  | 'foundation-takes-one-card'
  | 'foundation-needs-ace'
  | 'foundation-needs-own-suit'
  | 'foundation-needs-next-rank';

function whyNotOnColumn(card: Card, top: Card | undefined): RefusalReason {
  if (top === undefined) return 'column-needs-king';
  const isOnlyColour = rankOf(card) + 1 === rankOf(top) && isRed(card) === isRed(top);
  return isOnlyColour ? 'column-needs-other-colour' : 'column-needs-lower-rank';
}

function whyNotOnFoundation(position: Position, card: Card, from: PileId): RefusalReason {
  if (pileOf(position, from).up.at(-1) !== card) return 'foundation-takes-one-card';
  const height = foundationHeight(position, suitOf(card));
  if (rankOf(card) <= height + 1) return 'foundation-needs-own-suit';
  return height === 0 ? 'foundation-needs-ace' : 'foundation-needs-next-rank';
}

/** The rule that a refused move broke. */
export function whyRefused(position: Position, { card, pile }: Refusal): RefusalReason {
  if (card === undefined) return position.waste.length > 0 ? 'no-passes-left' : 'stock-is-empty';
  const from = sourceOf(position, card);
  if (!from || !pile || pile === from) {
    const couldMove = !pile && targetsOf(position, card).length > 0;
    return couldMove ? 'king-heads-column' : 'nowhere-to-go';
  }
  if (isColumn(pile)) return whyNotOnColumn(card, pileOf(position, pile).up.at(-1));
  return isFoundation(pile) ? whyNotOnFoundation(position, card, from) : 'not-a-destination';
}
