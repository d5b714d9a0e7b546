import { msg, str } from '@lit/localize';
import type { Try } from '../../engine/link.ts';
import type { Rules } from '../../engine/rules.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';
import { decidersOf, judge, type Outcome, type Player } from './tries.ts';

/** Keeps a name that runs from right to left from reordering the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const friendName = (name: string | undefined): string =>
  name ? isolated(name) : msg('Your friend');

export const formatScore = (score: number, rules: Rules): string =>
  rules.scoring === 'vegas' ? formatMoney(score) : formatNumber(score);

export function describeHelp(unaided: boolean | undefined): string | undefined {
  if (unaided === undefined) return undefined;
  return unaided ? msg('Without help') : msg('With help');
}

export function challengeHeading(sender: string | undefined): string {
  const name = sender && isolated(sender);
  return name ? msg(str`Can you beat ${name}?`) : msg('Can you beat your friend?');
}

/** What it takes to beat a first try. Every Vegas win has the same score. */
export function describeTarget(first: Try, rules: Rules): string {
  if (!first.isWon) return msg('Any win on your first try beats it.');
  if (decidersOf(first)[0] === 'moves') return msg('To beat it, win in fewer moves.');
  return rules.scoring === 'vegas'
    ? msg('To beat it, win in less time.')
    : msg('To beat it, win with a higher score. A faster win scores more.');
}

/** How a match went for the player, against the friend who has this name. */
export function describeOutcome(outcome: Outcome, friend: string | undefined): string {
  const name = friend && isolated(friend);
  return {
    won: name ? msg(str`You beat ${name}`) : msg('You beat your friend'),
    lost: name ? msg(str`${name} beat you`) : msg('Your friend beat you'),
    tied: name ? msg(str`You tied with ${name}`) : msg('You tied with your friend'),
  }[outcome];
}

/** What decided a match, with the winner's figure first. */
export function describeDecider(one: Try, other: Try, rules: Rules): string {
  const { outcome, on } = judge(one, other);
  if (!on) return msg('Nothing separates the two games.');
  if (on === 'finishing') {
    return outcome === 'tied'
      ? msg('Neither first try was won.')
      : msg('Only one first try was won.');
  }
  const write = (value = 0): string => {
    if (on === 'score') return formatScore(value, rules);
    return on === 'seconds' ? formatTime(value) : formatNumber(value);
  };
  const [best, next] = (outcome === 'won' ? [one, other] : [other, one]).map((each) =>
    write(each[on]),
  );
  return {
    score: msg(str`On score: ${best} against ${next}.`),
    seconds: msg(str`On time: ${best} against ${next}.`),
    moves: msg(str`On moves: ${best} against ${next}.`),
  }[on];
}

/** Says that a win was not a first try. `name` is what to call a player who is not this one. */
export function describeLaterWin({ later }: Player, name?: string): string | undefined {
  if (!later) return undefined;
  if (name === undefined) {
    return later.isSecond
      ? msg('You won on your second try, but the first counts.')
      : msg('You won on a later try, but the first counts.');
  }
  return later.isSecond
    ? msg(str`${name} won on the second try, but the first counts.`)
    : msg(str`${name} won on a later try, but the first counts.`);
}
