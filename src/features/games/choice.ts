// What each choice in Games does to the settings that the next deal will have.
import type { Grade } from '../../engine/game.ts';
import { CASINO_PASSES, type Rules } from '../../engine/rules.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import { difficultyUnder, gradesOffered } from '../../solver/deals/order.ts';

export type Level = Grade | 'random';

/** Only the grades that can be told apart under the chosen rules are offered. */
export const levelsOffered = (settings: Settings): Level[] => [
  ...gradesOffered(rulesOf(settings)),
  'random',
];

/** Only a winnable deal has a grade. */
export function levelOf(settings: Settings): Level {
  const difficulty = difficultyUnder(rulesOf(settings), settings.difficulty);
  return settings.winnableOnly && difficulty !== 'any' ? difficulty : 'random';
}

export const chooseLevel = (level: Level): Partial<Settings> =>
  level === 'random' ? { difficulty: 'any' } : { difficulty: level, winnableOnly: true };

/** Vegas comes with the casino's limit on passes, and its bank. */
export const chooseVegas = ({ draw }: Settings, isOn: boolean): Partial<Settings> =>
  isOn
    ? { scoring: 'vegas', passes: CASINO_PASSES[draw], showBank: true }
    : { scoring: 'standard', passes: 'unlimited' };

/** The casino's limit follows the draw. Any other stays. */
export function chooseDraw(settings: Settings, draw: Rules['draw']): Partial<Settings> {
  const isCasino = settings.scoring === 'vegas' && settings.passes === CASINO_PASSES[settings.draw];
  return isCasino ? { draw, passes: CASINO_PASSES[draw] } : { draw };
}
