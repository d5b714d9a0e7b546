import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { RULE_VALUES, type Rules } from '../../engine/rules.ts';
import type { Ranking } from '../../records/scoreboard.ts';
import type { Filter } from '../../records/statistics.ts';
import { drawName, passesName, scoringName } from '../../text/records.ts';
import { segments, switchRow } from '../../ui/controls.ts';
import { icon } from '../../ui/parts.ts';

const VALUES: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = RULE_VALUES;

/** Picks the games that count, by their rules. */
export function ruleFilters(filter: Filter, change: (filter: Filter) => void): TemplateResult {
  function picker<Name extends keyof Filter>(
    rule: Name,
    label: string,
    nameOf: (value: Rules[Name]) => string,
  ): TemplateResult {
    const values: readonly Rules[Name][] = VALUES[rule];
    const pick = (event: Event): void =>
      change({ ...filter, [rule]: values[(event.target as HTMLSelectElement).selectedIndex - 1] });
    return html`
      <div>
        <label class="soft" for=${rule}>${label}</label>
        <select id=${rule} class="field" @change=${pick}>
          <option>${msg('All', { desc: 'A filter that lets every game through' })}</option>
          ${values.map(
            (value) => html`<option ?selected=${value === filter[rule]}>${nameOf(value)}</option>`,
          )}
        </select>
        ${icon('down')}
      </div>
    `;
  }
  return html`
    <div class="filters">
      ${picker('draw', msg('Draw'), drawName)} ${picker('scoring', msg('Scoring'), scoringName)}
      ${picker('passes', msg('Passes'), passesName)}
    </div>
  `;
}

export const rankingControls = (
  ranking: Ranking,
  change: (ranking: Ranking) => void,
): TemplateResult => html`
  <div class="ranking">
    ${segments<Ranking['by']>({
      name: 'by',
      label: msg('Rank by'),
      value: ranking.by,
      options: [
        ['score', msg('Score')],
        ['seconds', msg('Time')],
        ['moves', msg('Moves')],
      ],
      change: (by) => change({ ...ranking, by }),
    })}
    ${segments<Ranking['period']>({
      name: 'period',
      label: msg('Period'),
      value: ranking.period,
      options: [
        ['all', msg('All time')],
        ['month', msg('This month')],
        ['today', msg('Today')],
      ],
      change: (period) => change({ ...ranking, period }),
    })}
    ${switchRow({
      label: msg('Unaided wins only'),
      value: ranking.unaidedOnly,
      change: (unaidedOnly) => change({ ...ranking, unaidedOnly }),
    })}
  </div>
`;

export const filterStyles = css`
  .filters,
  .ranking {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2);
  }
  .filters > * {
    position: relative;
    flex: 1 1 auto;
    min-width: 0;
  }
  .filters label {
    display: block;
    padding-inline: var(--space-1);
  }
  .filters select {
    padding-inline: var(--space-2) 22px;
    appearance: none;
    font-size: 0.875rem;
    text-overflow: ellipsis;
  }
  .filters .icon {
    position: absolute;
    inset: auto 6px 0 auto;
    width: 16px;
    height: max(44px, 2.4rem);
    pointer-events: none;
  }
  .ranking .segments {
    flex: 1 1 auto;
  }
  .ranking .row {
    min-height: 44px;
    padding: 0 var(--space-1);
  }
`;
