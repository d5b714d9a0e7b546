import { msg, str } from '@lit/localize';
import { secondsOf, type Game } from '../engine/game.ts';
import type { BackupProblem } from '../records/restore.ts';
import { formatDate, formatNumber, formatTime } from './format.ts';
import { describeMeasure, describeRules } from './records.ts';

export function describeBackupProblem(problem: BackupProblem): string {
  const number = 'number' in problem ? formatNumber(problem.number) : '';
  const limit = 'megabytes' in problem ? formatNumber(problem.megabytes) : '';
  const cause = {
    'too-large': msg(str`This file is too large: a backup is ${limit} MB at most.`),
    unreadable: msg('This file could not be read.'),
    empty: msg('This file is empty.'),
    foreign: msg('This file is not a backup of this game.'),
    zipped: msg('This file is zipped. Unzip it, then choose the file inside.'),
    newer: msg('This backup is from a newer version of the game. Update the game, then try again.'),
    broken: msg('This backup is damaged or incomplete.'),
    'bad-settings': msg('The settings in this backup are damaged.'),
    'bad-result': msg(str`Result ${number} in this backup is damaged.`),
    'bad-game': msg(str`Saved game ${number} in this backup is damaged.`),
    'bad-photo': msg(str`Photo ${number} in this backup is damaged.`),
  }[problem.cause];
  return `${cause} ${msg('Nothing was changed.')}`;
}

function nameOf({ daily, start, puzzle }: Game): string {
  if (puzzle !== undefined) return msg('Puzzle');
  if (daily) return `${msg('Daily deal')} · ${formatDate(daily)}`;
  const deal = String(start);
  return typeof start === 'number' ? msg(str`Deal ${deal}`) : msg('Board text');
}

/** Two lines that tell one game under way from another. */
export function describeGame(game: Game): string[] {
  const { position, score, count } = game.step;
  const seconds = secondsOf(game);
  const moves = describeMeasure('moves', { score, seconds, moves: count });
  return [
    `${nameOf(game)} · ${describeRules(position.rules)}`,
    `${moves} · ${formatTime(seconds)}`,
  ];
}
