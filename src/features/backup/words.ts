import { msg, str } from '@lit/localize';
import type { BackupProblem } from './restore-plan.ts';
import { formatNumber } from '../../text/format.ts';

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
