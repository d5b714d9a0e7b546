import type { Highlight } from '../elements/view.ts';
import { play, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';

/** Points out a move: its card and destination, or the stock. */
export function highlightOf(position: Position, move: Move, tone: Highlight['tone']): Highlight {
  const effect = play(position, move)?.effect;
  return effect?.kind === 'card'
    ? { card: effect.card, pile: effect.to, tone }
    : { pile: 'stock', tone };
}
