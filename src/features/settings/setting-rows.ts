// The rows that show and change one setting each. They send `settings-change` from `host`.
import { msg } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { emit } from '../../ui/events.ts';
import { CASINO_PASSES } from '../../engine/rules.ts';
import { CHOICES, rulesOf, type Settings } from '../../settings/settings.ts';
import { difficultyUnder, gradesOffered } from '../../solver/deals/order.ts';
import { settingText, type SettingName } from './words.ts';
import { choiceRow, switchRow } from '../../ui/controls.ts';

type Host = HTMLElement & { readonly settings: Settings };

/** A row of options, or a switch if the setting has no words for its values. */
export function settingRow(
  host: Host,
  name: SettingName,
  offered: readonly unknown[] = CHOICES[name],
  value: unknown = host.settings[name],
): TemplateResult {
  const { label, note, options, on = true, off = false } = settingText(host.settings)[name];
  const change = (next: unknown): void => emit(host, 'settings-change', { [name]: next });
  if (!options)
    return switchRow({ label, note, value: value === on, change: (is) => change(is ? on : off) });
  const shown = options.filter(([option]) => offered.includes(option));
  return choiceRow<unknown>({ name, label, note, options: shown, value, change });
}

export const settingRows = (host: Host, ...names: SettingName[]): TemplateResult[] =>
  names.map((name) => settingRow(host, name));

function casinoLimit(host: Host): TemplateResult | typeof nothing {
  const passes = CASINO_PASSES[host.settings.draw];
  if (host.settings.scoring !== 'vegas') return nothing;
  return html`<div class="row">
    <button class="button casino" @click=${() => emit(host, 'settings-change', { passes })}>
      ${passes === 1 ? msg('Use the casino’s limit: 1 pass') : msg('Use the casino’s limit: 3 passes')}
    </button>
  </div>`;
}

/** Only the grades that can be told apart under the chosen rules are offered. */
function winnableRows(host: Host): TemplateResult[] {
  const rules = rulesOf(host.settings);
  const difficulty = difficultyUnder(rules, host.settings.difficulty);
  const grades = gradesOffered(rules);
  const rows = [settingRow(host, 'fairOnly')];
  if (grades.length > 1) rows.push(settingRow(host, 'difficulty', ['any', ...grades], difficulty));
  return rows;
}

/** What the next new game is: its draw, scoring, passes, kind of deal and difficulty. */
export const gameRows = (host: Host): TemplateResult =>
  html`${settingRows(host, 'draw', 'scoring')} ${casinoLimit(host)}
  ${settingRows(host, 'passes', 'winnableOnly')}
  ${host.settings.winnableOnly ? winnableRows(host) : nothing}`;

export const settingRowStyles = css`
  .casino {
    flex: 1;
    background: var(--surface);
    color: var(--accent);
  }
`;
