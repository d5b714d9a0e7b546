import { msg, str } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { winningTimes, winRates, type Tally } from '../../records/statistics.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';
import { formatRate } from '../../text/records.ts';
import { illustration } from '../../ui/illustrations.ts';
import { figures } from '../../ui/parts.ts';
import { crown, star, trophy } from '../../ui/prizes.ts';
import type { PlayFigures } from '../review/for-sheets.ts';
import { rateChart, timesChart } from './charts.ts';

const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

/** The figures that no filter changes. */
interface Unfiltered {
  readonly bank?: number;
  readonly dailyStreak: number;
  readonly play?: PlayFigures;
}

/** A figure in a row of its own, with a picture. */
const pictured = (
  picture: TemplateResult,
  label: string,
  value: string | TemplateResult,
): TemplateResult => html`
  <div class="row pictured">
    <dt>${picture}<span>${label}</span></dt>
    <dd class="display">${value}</dd>
  </div>
`;

function wins(tally: Tally): TemplateResult | typeof nothing {
  const { won, bests, bestScoring } = tally;
  if (won === 0) return nothing;
  const average = formatTime(Math.round(tally.seconds / won));
  return html`
    <h3>${msg('Your best wins')}</h3>
    ${figures('tiles', [
      [msg('Best time'), orDash(bests?.seconds, formatTime)],
      [msg('Fewest moves'), orDash(bests?.moves, formatNumber)],
      [
        msg('Best score'),
        orDash(bests?.score, bestScoring === 'vegas' ? formatMoney : formatNumber),
      ],
    ])}
    <p class="soft">${msg('Only your first try at a deal can set one of these.')}</p>
    <h3>${msg('How long your wins take')}</h3>
    ${timesChart(winningTimes(tally))}
    <p class="soft">${msg(str`On average, a win takes you ${average}.`)}</p>
  `;
}

export function overview(tally: Tally, { bank, dailyStreak, play }: Unfiltered): TemplateResult {
  const { played, won, streak, bestStreak } = tally;
  const rates = winRates(tally);
  const days = html`<span data-stat="daily-streak">${formatNumber(dailyStreak)}</span>`;
  return html`
    <div class="felt totals">
      ${figures('tiles', [
        [msg('Played'), formatNumber(played), 'played'],
        [msg('Won', { desc: 'The number of games won' }), formatNumber(won), 'won'],
        [msg('Win rate'), played > 0 ? formatRate(won / played) : '–'],
      ])}
    </div>
    <dl class="group">
      ${pictured(star(streak > 0), msg('Winning streak'), formatNumber(streak))}
      ${pictured(trophy(bestStreak > 0 ? 'gold' : undefined), msg('Best winning streak'), formatNumber(bestStreak))}
      ${pictured(crown(dailyStreak > 0), msg('Daily deal streak'), days)}
      ${bank === undefined ? nothing : pictured(illustration('vegas'), msg('Vegas bank'), formatMoney(bank))}
    </dl>
    ${play ? html`<play-report .figures=${play}></play-report>` : nothing} ${wins(tally)}
    ${
      rates.length > 1
        ? html`<h3>${msg('Win rate over time')}</h3>
            ${rateChart(rates)}`
        : nothing
    }
  `;
}

export const overviewStyles = css`
  .totals {
    padding: var(--space-4) var(--space-2);
    container-type: inline-size;
  }
  .totals .tiles {
    gap: var(--space-2) 0;
  }
  .totals .tile {
    padding-block: 0;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
  }
  .totals .tile + .tile {
    border-inline-start: 1px solid var(--line);
  }
  .totals dd {
    color: var(--accent);
    font-size: clamp(var(--text-title), 10cqw, 2.5rem);
  }
  dl > .pictured {
    flex-wrap: nowrap;
  }
  .pictured dt {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .pictured svg {
    width: 2rem;
    height: 2rem;
  }
  .pictured dd {
    font-size: var(--text-title);
    white-space: nowrap;
  }
`;
