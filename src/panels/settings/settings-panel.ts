import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PANELS } from '../../elements/commands.ts';
import { CASINO_PASSES } from '../../engine/rules.ts';
import {
  CHOICES,
  DEFAULT_SETTINGS,
  type ChoiceName,
  type Settings,
} from '../../settings/settings.ts';
import { settingText } from '../../text/settings.ts';
import { emit } from '../../elements/events.ts';
import { choiceRow, controlStyles, linkRow, sliderRow, switchRow } from '../shared/controls.ts';
import { panelStyles } from '../shared/panel-styles.ts';

type Named = keyof ReturnType<typeof settingText>;

/**
 * The settings, in groups. Those of the look are in a panel of their own.
 *
 * @fires settings-change - The settings that the player changed.
 */
@customElement('settings-panel')
@localized()
export class SettingsPanel extends LitElement {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** Whether motion is reduced by the system, which holds until the player chooses. */
  @property({ attribute: false }) systemReducesMotion = false;
  @property({ attribute: false }) hasHaptics = true;

  static override styles = [
    panelStyles,
    controlStyles,
    css`
      .casino {
        flex: 1;
        background: var(--surface);
        color: var(--accent);
      }
    `,
  ];

  private change(change: Partial<Settings>): void {
    emit(this, 'settings-change', change);
  }

  private choice(name: Named & ChoiceName): TemplateResult {
    const { label, note, options = [] } = settingText(this.settings)[name];
    return choiceRow<unknown>({
      name,
      label,
      note,
      options: CHOICES[name].map((value, index) => [value, options[index]]),
      value: this.settings[name],
      change: (value) => this.change({ [name]: value }),
    });
  }

  private toggle(name: Named, value = this.settings[name] === true): TemplateResult {
    const change = (on: boolean): void =>
      this.change(name === 'foundations' ? { foundations: on ? 'fixed' : 'any' } : { [name]: on });
    return switchRow({ ...settingText(this.settings)[name], value, change });
  }

  private vegas(): TemplateResult {
    const passes = CASINO_PASSES[this.settings.draw];
    return html`<div class="row">
        <button class="button casino" @click=${() => this.change({ passes })}>
          ${passes === 1 ? msg('Use the casino’s limit: 1 pass') : msg('Use the casino’s limit: 3 passes')}
        </button>
      </div>
      ${this.toggle('showBank')}`;
  }

  private noHaptics(): TemplateResult {
    return html`<p class="row">
      <span class="grow"
        >${msg('Haptics')}
        <span class="soft">${msg('This device or browser cannot vibrate.')}</span></span
      >
    </p>`;
  }

  override render(): TemplateResult {
    const { scoring, foundations, winnableOnly, volume, reduceMotion } = this.settings;
    return html`<div class="group">${linkRow(this, PANELS.themes)}</div>
      <h3>${msg('Rules')}</h3>
      <p class="soft">${msg('Changes apply to your next new game.')}</p>
      <div class="group">
        ${this.choice('draw')} ${this.choice('scoring')}
        ${scoring === 'vegas' ? this.vegas() : nothing} ${this.choice('passes')}
        ${this.toggle('foundations', foundations === 'fixed')} ${this.toggle('winnableOnly')}
        ${winnableOnly ? this.choice('difficulty') : nothing}
      </div>
      <h3>${msg('Playing')}</h3>
      <div class="group">
        ${this.choice('autoMove')} ${this.toggle('autoPlay')} ${this.choice('hints')}
        ${this.toggle('liveVerdict')}
      </div>
      <h3>${msg('Sound and motion')}</h3>
      <div class="group">
        ${this.toggle('sound')}
        ${sliderRow({ label: msg('Volume'), value: volume, change: (value) => this.change({ volume: value }) })}
        ${this.hasHaptics ? this.toggle('haptics') : this.noHaptics()}
        ${this.toggle('reduceMotion', reduceMotion === 'system' ? this.systemReducesMotion : reduceMotion)}
      </div>
      <h3>${msg('Words')}</h3>
      <div class="group">${this.choice('language')} ${this.choice('verbosity')}</div>
      <div class="group">${linkRow(this, PANELS.backup)}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-panel': SettingsPanel;
  }
}
