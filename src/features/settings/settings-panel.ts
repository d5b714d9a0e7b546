import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Action } from '../../app/actions.ts';
import { linkRow } from '../../app/shell/action-buttons.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { choiceRow, controlStyles, listRow, sliderRow, switchRow } from '../../ui/controls.ts';
import { emit } from '../../ui/events.ts';
import { fold, foldStyles } from '../../ui/fold.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { rowsFor, type Row } from './rows.ts';

/** More options than this go in a list that drops down. */
const MOST_SEGMENTS = 4;

/**
 * The settings that most people change, and the rest under More.
 *
 * @fires settings-change - The settings that the player changed.
 */
@customElement('settings-panel')
@localized()
export class SettingsPanel extends LitElement {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** Whether the device asks for less motion, which holds until the player chooses otherwise. */
  @property({ attribute: false }) systemReducesMotion = false;
  @property({ attribute: false }) hasHaptics = true;
  /** The other panels that it leads to. */
  @property({ attribute: false }) links: readonly Action[] = [];

  static override styles = [
    panelStyles,
    controlStyles,
    foldStyles,
    css`
      details h3 {
        margin: 0;
        padding: var(--space-4) var(--space-3) var(--space-2);
      }
    `,
  ];

  /** Reduce Animations shows what is in force. Set as the device has it, it follows the device. */
  private withMotion(row: Row): [Row, unknown] {
    const value = this.settings[row.name];
    if (row.name !== 'reduceMotion') return [row, value];
    const values = this.systemReducesMotion ? ['system', false] : [true, 'system'];
    const isOn = value === 'system' ? this.systemReducesMotion : value;
    return [{ ...row, values: [values[0], values[1]] }, values[isOn ? 0 : 1]];
  }

  private control(row: Row): TemplateResult {
    const [{ name, label, note, options, values = [true, false] }, value] = this.withMotion(row);
    const change = (next: unknown): void => emit(this, 'settings-change', { [name]: next });
    if (name === 'haptics' && !this.hasHaptics)
      return html`<p class="row">
        <span class="grow">
          ${label} <span class="soft">${msg('This device or browser cannot vibrate.')}</span>
        </span>
      </p>`;
    if (options && options.length > MOST_SEGMENTS)
      return listRow({ label, note, options, value, change });
    if (options) return choiceRow<unknown>({ name, label, note, options, value, change });
    if (typeof value === 'number') return sliderRow({ label, value, change });
    const [on, off] = values;
    return switchRow({ label, note, value: value === on, change: (is) => change(is ? on : off) });
  }

  override render(): TemplateResult {
    const rows = rowsFor(this.settings);
    const section = (name: Row['section']): TemplateResult[] =>
      rows.filter(({ section }) => section === name).map((row) => this.control(row));
    const more = html`<h3>${msg('Help in play')}</h3>
      ${section('playing')}
      <h3>${msg('On the table')}</h3>
      ${section('showing')}
      <h3>${msg('Sound and motion')}</h3>
      ${section('senses')}`;
    return html`<div class="group">${section('main')}</div>
      <div class="group">${this.links.map((link) => linkRow(this, link))}</div>
      ${fold(msg('More'), more, msg('Hints, score, clock, volume, speed'))}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-panel': SettingsPanel;
  }
}
