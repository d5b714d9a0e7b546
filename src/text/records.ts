import { secondsOf, type Game, type Grade } from '../engine/game.ts';
import { dailyOf } from '../engine/kinds.ts';
import { msg, str } from '@lit/localize';
import type { Rules } from '../engine/rules.ts';
import type { Bests, Measure } from '../records/bests.ts';
import { formatDate, formatMoney, formatNumber, formatTime } from './format.ts';
import { plural } from './grammar.ts';

export const drawName = (draw: Rules['draw']): string =>
  draw === 1 ? msg('Draw 1') : msg('Draw 3');

export const gradeName = (grade: Grade): string =>
  ({ easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') })[grade];

export const scoringName = (scoring: Rules['scoring']): string =>
  scoring === 'vegas' ? msg('Vegas') : msg('Standard');

export const passesName = (passes: Rules['passes']): string =>
  ({ unlimited: msg('Unlimited'), 3: msg('3 passes'), 1: msg('1 pass') })[passes];

/** Passes and foundations are named only if restricted. */
export function ruleNames({ draw, scoring, passes, foundations }: Rules): string[] {
  const parts = [drawName(draw), scoringName(scoring)];
  if (passes !== 'unlimited') parts.push(passesName(passes));
  if (foundations === 'fixed') parts.push(msg('Suit-Restricted'));
  return parts;
}

/** Such as "Draw 3 · Vegas · 3 passes". */
export const describeRules = (rules: Rules): string => ruleNames(rules).join(' · ');

export const streakAtRisk = (): string =>
  msg('Your streak ends tonight, unless you win yesterday’s deal.');

/** Rounded, but never to 0% or 100% unless it is exactly that. */
export function formatRate(rate: number): string {
  const shown = rate > 0 && rate < 1 ? Math.min(0.99, Math.max(0.01, rate)) : rate;
  return formatNumber(shown, { style: 'percent' });
}

export function countMoves(moves: number): string {
  const count = formatNumber(moves);
  return plural(moves, msg(str`${count} move`), msg(str`${count} moves`));
}

/** Such as "4,210 points", "$208", "3:07" or "112 moves". */
export function describeMeasure(measure: Measure, game: Bests & { rules?: Rules }): string {
  const value = game[measure];
  const count = formatNumber(value);
  if (measure === 'seconds') return formatTime(value);
  if (measure === 'score' && game.rules?.scoring === 'vegas') return formatMoney(value);
  if (measure === 'moves') return countMoves(value);
  return plural(value, msg(str`${count} point`), msg(str`${count} points`));
}

/** Says how many stored records are left out, and why. Empty if none is. */
export function describeUnread(damagedCount: number, newerCount: number): string {
  const [damaged, newer] = [formatNumber(damagedCount), formatNumber(newerCount)];
  return [
    damagedCount > 0 ? msg(str`Damaged records left out: ${damaged}.`) : '',
    newerCount > 0 ? msg(str`Records left out until you update the game: ${newer}.`) : '',
  ]
    .join(' ')
    .trim();
}

export const noStorage = (): string =>
  msg('Your records cannot be read, because storage is unavailable.');

function nameOf(game: Game): string {
  const [{ start, kind }, daily] = [game, dailyOf(game)];
  if (kind.name === 'puzzle') return msg('Puzzle');
  if (kind.name === 'step') return msg('Journey');
  if (daily) return `${msg('Daily deal')} · ${formatDate(daily)}`;
  const deal = String(start);
  return typeof start === 'number' ? msg(str`Deal ${deal}`) : msg('Board text');
}

/** Two lines that tell one game under way from another. */
export function describeGame(game: Game): string[] {
  const { position, count } = game.step;
  return [
    `${nameOf(game)} · ${describeRules(position.rules)}`,
    `${countMoves(count)} · ${formatTime(secondsOf(game))}`,
  ];
}
