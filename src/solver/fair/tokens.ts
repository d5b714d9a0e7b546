import { makeMove, play, sourceOf, targetsOf, TURN, type Move } from '../../engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { cardOf, isRaise, LOOK, type Action } from './actions.ts';

/** The next move towards an action, and whether it completes it. */
function nextMove(position: Position, action: Action): { move: Move; completes: boolean } {
  if (action === LOOK) return { move: TURN, completes: true };
  const card = cardOf(action);
  const from = sourceOf(position, card);
  if (!from) return { move: TURN, completes: false };
  const [to] = targetsOf(position, card).filter(isRaise(action) ? isFoundation : isColumn);
  if (to) return { move: makeMove(position, card, to), completes: true };
  const { up } = pileOf(position, from);
  const cover = up[up.indexOf(card) + 1];
  const [twin] = targetsOf(position, cover).filter(isColumn);
  return { move: makeMove(position, cover, twin), completes: false };
}

/** The moves for a line of actions: for each, any turns of the stock or hop it needs, then its own. */
export function tokensOf(start: Position, line: readonly Action[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (let done = 0; done < line.length;) {
    const { move, completes } = nextMove(position, line[done]);
    const played = play(position, move);
    if (!played) throw new Error(`The fair player planned an illegal move: ${move}`);
    moves.push(move);
    position = played.position;
    done += Number(completes);
  }
  return moves;
}
