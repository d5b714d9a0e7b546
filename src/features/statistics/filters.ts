import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { RULE_VALUES, type Rules } from '../../engine/rules.ts';
import type { Ranking } from '../../records/scoreboard.ts';
import type { Filter } from '../../records/statistics.ts';
import { drawName, passesName, scoringName } from '../../text/records.ts';
import { choiceRow, switchRow } from '../../ui/controls.ts';

const VALUES: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = RULE_VALUES;

export const isFiltered = (filter: Filter): boolean =>
  Object.values(filter).some((value) => value !== undefined);

const periodName = (period: Ranking['period']): string =>
  ({ all: msg('All time'), month: msg('This month'), today: msg('Today') })[period];

/** Says which games are shown, such as "Draw 3 · Vegas" or "Fastest wins · Today". */
export function describeFilter({ draw, scoring, passes }: Filter, ranking?: Ranking): string {
  const ranks = {
    score: msg('Highest scores'),
    seconds: msg('Fastest wins'),
    moves: msg('Fewest moves'),
  };
  const parts = [
    ranking && ranks[ranking.by],
    ranking && ranking.period !== 'all' && periodName(ranking.period),
    ranking?.unaidedOnly && msg('Without help'),
    draw && drawName(draw),
    scoring && scoringName(scoring),
    passes && (passes === 'unlimited' ? msg('Unlimited passes') : passesName(passes)),
  ];
  return parts.filter(Boolean).join(' · ') || msg('All games');
}

/** Picks the games that count, by their rules. */
export function ruleFilters(filter: Filter, change: (filter: Filter) => void): TemplateResult {
  const picker = <Name extends keyof Filter>(
    name: Name,
    label: string,
    nameOf: (value: Rules[Name]) => string,
  ): TemplateResult =>
    choiceRow<Filter[Name]>({
      name,
      label,
      value: filter[name],
      options: [
        [undefined, msg('All', { desc: 'A filter that lets every game through' })],
        ...VALUES[name].map((value) => [value, nameOf(value)] as const),
      ],
      change: (value) => change({ ...filter, [name]: value }),
    });
  return html`
    ${picker('draw', msg('Draw'), drawName)} ${picker('scoring', msg('Scoring'), scoringName)}
    ${picker('passes', msg('Passes'), passesName)}
  `;
}

export function rankingControls(
  ranking: Ranking | undefined,
  change: (ranking: Ranking) => void,
): TemplateResult | typeof nothing {
  if (!ranking) return nothing;
  return html`
    ${choiceRow<Ranking['by']>({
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
    ${choiceRow<Ranking['period']>({
      name: 'period',
      label: msg('Period'),
      value: ranking.period,
      options: (['all', 'month', 'today'] as const).map((each) => [each, periodName(each)]),
      change: (period) => change({ ...ranking, period }),
    })}
    ${switchRow({
      label: msg('Only wins without help'),
      value: ranking.unaidedOnly,
      change: (unaidedOnly) => change({ ...ranking, unaidedOnly }),
    })}
  `;
}
