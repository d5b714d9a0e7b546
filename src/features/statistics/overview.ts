import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { winningTimes, winRates, type Tally } from '../../records/statistics.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';
import { formatRate } from '../../text/records.ts';
import { figures } from '../../ui/parts.ts';
import { rateChart, timesChart } from './charts.ts';

const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

const later = (text: string): TemplateResult => html`<p class="card soft">${text}</p>`;

/** The figures that no filter changes. */
interface Unfiltered {
  readonly bank: number;
  readonly dailyStreak: number;
}

export function overview(tally: Tally, { bank, dailyStreak }: Unfiltered): TemplateResult {
  const { played, won, streak, bestStreak, bests } = tally;
  const rate = played > 0 ? won / played : undefined;
  const averageSeconds = won > 0 ? Math.round(tally.seconds / won) : undefined;
  const formatScore = tally.bestScoring === 'vegas' ? formatMoney : formatNumber;
  const rates = winRates(tally);
  return html`
    ${figures('tiles', [
      [msg('Played'), formatNumber(played), 'played'],
      [msg('Won', { desc: 'The number of games won' }), formatNumber(won), 'won'],
      [msg('Win rate'), orDash(rate, formatRate)],
    ])}
    ${figures('rows', [
      [msg('Winning streak'), formatNumber(streak)],
      [msg('Best winning streak'), formatNumber(bestStreak)],
      [msg('Daily streak'), formatNumber(dailyStreak), 'daily-streak'],
      [msg('Average time of all wins'), orDash(averageSeconds, formatTime)],
      [msg('Vegas bank'), formatMoney(bank)],
    ])}
    <h3>${msg('Bests, not counting Replays')}</h3>
    ${figures('rows', [
      [msg('Best time'), orDash(bests?.seconds, formatTime)],
      [msg('Fewest moves'), orDash(bests?.moves, formatNumber)],
      [msg('Best score'), orDash(bests?.score, formatScore)],
    ])}
    <h3>${msg('Win rate over time')}</h3>
    ${rates.length > 1 ? rateChart(rates) : later(msg('This chart appears after ten games.'))}
    <h3>${msg('Winning times')}</h3>
    ${won > 0 ? timesChart(winningTimes(tally)) : later(msg('This chart appears after a win.'))}
  `;
}
