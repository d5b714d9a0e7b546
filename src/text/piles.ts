import { msg, str } from '@lit/localize';
import { canTurn } from '../engine/moves.ts';
import {
  FIXED_SUITS,
  isColumn,
  isFoundation,
  pileIndex,
  pileOf,
  type PileId,
  type Position,
} from '../engine/position.ts';
import { cardName, pileName, suitName } from './cards.ts';

function stockParts(position: Position): string[] {
  const count = position.stock.length;
  if (count > 0) return [msg(str`${count} face down`)];
  if (position.waste.length === 0) return [msg('empty')];
  return [msg('empty'), canTurn(position) ? msg('turn the waste over') : msg('no passes left')];
}

function parts(position: Position, pile: PileId): string[] {
  if (pile === 'stock') return stockParts(position);
  const { down, up } = pileOf(position, pile);
  const { draw, foundations } = position.rules;
  if (up.length === 0) {
    const isMarked = isFoundation(pile) && foundations === 'fixed';
    return isMarked ? [suitName(FIXED_SUITS[pileIndex(pile)]), msg('empty')] : [msg('empty')];
  }
  if (!isColumn(pile))
    return up
      .slice(pile === 'waste' ? -draw : -1)
      .reverse()
      .map(cardName);
  const count = down.length;
  return [...(count > 0 ? [msg(str`${count} face down`)] : []), ...up.map(cardName)];
}

/** What a pile is, how many of its cards are face down, and what shows. */
export const describePile = (position: Position, pile: PileId): string =>
  [pileName(pile), ...parts(position, pile)].join(', ');
