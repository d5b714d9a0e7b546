import { hasEnded, stackOf, type Game } from '../engine/game.ts';
import { replay } from '../engine/replay.ts';
import { linkOf, type Result } from './result.ts';

/** A game as its result says that it ended: won, or cashed out. One that was given up has no end. */
export function asEnded(game: Game, result: Result): Game | undefined {
  const { record } = linkOf(result);
  const end = replay(record);
  if (!end.ok) return undefined;
  const ended = {
    ...game,
    step: end.value,
    done: stackOf(record.moves.map((move) => [move])),
    undone: undefined,
    elapsedMs: result.seconds * 1000,
    aids: result.aids,
    cashedOut: (result.kind === 'loss' && result.rules.scoring === 'vegas') || undefined,
  };
  return hasEnded(ended) ? ended : undefined;
}
