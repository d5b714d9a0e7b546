// A result as a game again, and a link as its deal alone.
import { createGame, type Game } from '../engine/game.ts';
import type { Kind } from '../engine/kinds.ts';
import type { Link } from '../engine/link.ts';
import { replay } from '../engine/replay.ts';
import { linkOf, type Result } from './result.ts';

export const dealOnly = ({ record }: Link): Link => ({ record: { ...record, moves: [] } });

/** A finished game, as it stood at its end. There is none if its moves cannot be played. */
export function gameOf(result: Result): Game | undefined {
  const { id, deal, seconds, startedOn, daily, aids, challenge, hinted } = result;
  const end = replay(linkOf(result).record);
  if (!end.ok) return undefined;
  const kind: Kind = daily ? { name: 'daily', date: daily } : { name: 'ordinary' };
  const facts = { kind, elapsedMs: seconds * 1000, startedOn, aids, challenge, hinted };
  return { ...createGame(id, deal, end.value), ...facts };
}
