import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Placed } from '../../records/log.ts';
import { statisticsOf, winningTimes, winRates } from '../../records/statistics.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { formatRate } from '../../text/records.ts';
import { rateChart, timesChart } from './charts.ts';
import { figures } from '../shared/parts.ts';

const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

const later = (text: string): TemplateResult => html`<p class="card soft">${text}</p>`;

export function overview(results: readonly Placed[], bank: number): TemplateResult {
  const { played, won, rate, streak, bestStreak, bests, averageSeconds } = statisticsOf(results);
  const rates = winRates(results);
  return html`
    ${figures('tiles', [
      [msg('Played'), formatNumber(played), 'played'],
      [msg('Won', { desc: 'The number of games won' }), formatNumber(won), 'won'],
      [msg('Win rate'), orDash(rate, formatRate)],
    ])}
    ${figures('rows', [
      [msg('Winning streak'), formatNumber(streak)],
      [msg('Best streak'), formatNumber(bestStreak)],
      [msg('Best time'), orDash(bests?.seconds, formatTime)],
      [msg('Average time'), orDash(averageSeconds, formatTime)],
      [msg('Fewest moves'), orDash(bests?.moves, formatNumber)],
      [msg('Best score'), orDash(bests?.score, formatNumber)],
      [msg('Vegas bank'), formatNumber(bank, { signDisplay: 'exceptZero' })],
    ])}
    <h3>${msg('Win rate over time')}</h3>
    ${rates.length > 1 ? rateChart(rates) : later(msg('This chart appears after ten games.'))}
    <h3>${msg('Winning times')}</h3>
    ${won > 0 ? timesChart(winningTimes(results)) : later(msg('This chart appears after a win.'))}
  `;
}
