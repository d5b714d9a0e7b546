import { msg } from '@lit/localize';
import { legalMoves } from '../../engine/moves.ts';
import { FOUNDATIONS, PILES, type PileId, type Position } from '../../engine/position.ts';
import { describeMove } from '../../text/moves.ts';
import { describePile } from '../../text/piles.ts';

/** What a key can have read out. */
export type Reading = 'pile' | 'board' | 'foundations' | 'moves';

export function readOut(
  position: Position,
  reading: Reading,
  pile: PileId,
  isOpen = false,
): string {
  if (reading === 'moves') {
    const moves = legalMoves(position).map((move) => describeMove(position, move));
    return moves.join(' ') || msg('There is no legal move.');
  }
  const piles = { pile: [pile], board: PILES, foundations: FOUNDATIONS }[reading];
  return piles.map((each) => `${describePile(position, each, isOpen)}.`).join(' ');
}
