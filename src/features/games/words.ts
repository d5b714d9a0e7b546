import { msg } from '@lit/localize';
import type { Settings } from '../../settings/settings.ts';
import { gradeName, passesName } from '../../text/records.ts';
import { levelOf, type Level } from './choice.ts';

export const levelName = (level: Level): string =>
  level === 'random' ? msg('Random') : gradeName(level);

export const drawNote = ({ draw }: Settings): string =>
  draw === 1 ? msg('Turn one card at a time.') : msg('Turn three cards at a time. It is harder.');

export const levelNote = (settings: Settings): string =>
  ({
    easy: msg('Always winnable, with little to think about.'),
    medium: msg('Always winnable, if you take some care.'),
    hard: msg('Always winnable, but it takes a plan.'),
    random: settings.winnableOnly
      ? msg('Any of these levels, picked for you. Always winnable.')
      : msg('Any shuffle. It may have no way to win.'),
  })[levelOf(settings)];

/** The rules under More that are not the usual ones, and what is there. */
export function moreNote({ passes, foundations }: Settings): string {
  const rules = [
    ...(passes === 'unlimited' ? [] : [passesName(passes)]),
    ...(foundations === 'fixed' ? [msg('Suit-Restricted')] : []),
  ];
  return [...rules, msg('Other rules, friends, deal numbers')].join(' · ');
}
