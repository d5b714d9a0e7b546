import { msg, str } from '@lit/localize';
import type { Challenge } from '../../engine/game.ts';
import type { Rules } from '../../engine/rules.ts';
import { decidersOf, judge, type Attempt, type Outcome } from './challenges.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';

/** Keeps a name that runs from right to left from reordering the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const friendName = (name: string | undefined): string =>
  name ? isolated(name) : msg('Your friend');

export const formatScore = (score: number, rules: Rules): string =>
  rules.scoring === 'vegas' ? formatMoney(score) : formatNumber(score);

export function describeHelp(unaided: boolean | undefined): string | undefined {
  if (unaided === undefined) return undefined;
  return unaided ? msg('Unaided') : msg('With help');
}

export function challengeHeading(sender: string | undefined): string {
  const name = sender && isolated(sender);
  return name ? msg(str`A challenge from ${name}`) : msg('A challenge');
}

/** What it takes to beat a challenge. Every Vegas win has the same score. */
export function describeTarget(challenge: Challenge, rules: Rules): string {
  if (decidersOf(challenge)[0] === 'moves') return msg('To beat it, win in fewer moves.');
  return rules.scoring === 'vegas'
    ? msg('To beat it, win in less time.')
    : msg('To beat it, win with a higher score. A faster win scores more.');
}

export function describeWin(winner: string | undefined): string {
  const name = winner && isolated(winner);
  return name ? msg(str`${name} won the challenge`) : msg('Your friend won the challenge');
}

/** How a challenge went for the player, against the friend who has this name. */
export function describeOutcome(outcome: Outcome, friend: string | undefined): string {
  if (outcome === 'tied') return msg('The challenge is a tie');
  return outcome === 'won' ? msg('You won the challenge') : describeWin(friend);
}

/** What decided a challenge, with the winner's figure first. */
export function describeDecider(one: Attempt, other: Attempt, rules: Rules): string {
  const { outcome, on } = judge(one, other);
  if (!on) return msg('Nothing separates the two games.');
  if (on === 'finishing') return msg('Only one of the two finished the deal.');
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

/** The words that go with an answer's link. */
export function answerText(outcome: Outcome, dealNumber: number): string {
  const deal = String(dealNumber);
  return {
    won: msg(str`I beat your challenge on Klondike deal ${deal}.`),
    lost: msg(str`You won your challenge on Klondike deal ${deal}.`),
    tied: msg(str`We tied on Klondike deal ${deal}.`),
  }[outcome];
}
