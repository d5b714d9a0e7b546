import { msg, str } from '@lit/localize';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Measure } from '../../records/bests.ts';
import type { WinNews } from '../../records/summary.ts';
import { formatNumber } from '../../text/format.ts';
import { describeRules } from '../../text/records.ts';
import { achievementText } from '../achievements/for-sheets.ts';
import { describeStreak } from '../daily/for-sheets.ts';

export function describeRecord(measure: Measure, rules: Rules): string {
  const kind = describeRules({ ...rules, foundations: 'any' });
  return {
    score: msg(str`Your best score in ${kind}`),
    seconds: msg(str`Your best time in ${kind}`),
    moves: msg(str`Your fewest moves in ${kind}`),
  }[measure];
}

export function describeStreaks(news: WinNews): string[] {
  const streak = formatNumber(news.streak);
  if (news.dailyStreak > 0) return [describeStreak(news.dailyStreak)];
  return news.streak > 1 ? [msg(str`${streak} wins in a row`)] : [];
}

/** All that a win has earned, for a screen reader. */
export function describeWinNews(news: WinNews): string[] {
  const records = news.records.map((measure) => describeRecord(measure, news.rules));
  const lines = [...records, ...describeStreaks(news)];
  const names = news.achievements.map((id) => achievementText(id)[0]).join(' · ');
  if (news.achievements.length === 1) lines.push(msg(str`New achievement: ${names}`));
  if (news.achievements.length > 1) lines.push(msg(str`New achievements: ${names}`));
  return lines;
}

export function describeCardsUp({ foundations }: Position): string {
  const count = formatNumber(foundations.flat().length);
  return msg(str`${count} of 52 cards on the foundations`);
}
