// A result as a game again.
import { createGame, hasEnded, stackOf, type Game } from '../engine/game.ts';
import type { Kind } from '../engine/kinds.ts';
import { replay } from '../engine/replay.ts';
import { linkOf, type Result } from './result.ts';

/** A finished game, as it stood at its end. There is none if its moves cannot be played. */
export function gameOf(result: Result): Game | undefined {
  const { id, deal, seconds, startedOn, daily, aids, challenge, hinted } = result;
  const end = replay(linkOf(result).record);
  if (!end.ok) return undefined;
  const kind: Kind = daily ? { name: 'daily', date: daily } : { name: 'ordinary' };
  const facts = { kind, elapsedMs: seconds * 1000, startedOn, aids, challenge, hinted };
  return { ...createGame(id, deal, end.value), ...facts };
}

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
