import { msg, str } from '@lit/localize';
import type { Card } from '../engine/cards.ts';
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
  return [msg('empty'), canTurn(position) ? msg('go through it again') : msg('no passes left')];
}

function coveredName(covered: Card): string {
  const card = cardName(covered);
  return msg(str`${card} face down`, { id: 'covered-card' });
}

function parts(position: Position, pile: PileId, isOpen: boolean): string[] {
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
  const covered = isOpen ? down.map(coveredName) : [msg(str`${count} face down`)];
  return [...(count > 0 ? covered : []), ...up.map(cardName)];
}

/** What a pile is, how many of its cards are face down, and what shows. An open table names them. */
export const describePile = (position: Position, pile: PileId, isOpen = false): string =>
  [pileName(pile), ...parts(position, pile, isOpen)].join(', ');
