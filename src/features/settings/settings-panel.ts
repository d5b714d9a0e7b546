import { linkRow } from '../../app/shell/action-buttons.ts';
import { BACKUP } from '../backup/index.ts';
import { INSTALL } from '../install/index.ts';
import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { CHOICES, DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { controlStyles, sliderRow, switchRow } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { gameRows, settingRow, settingRows, settingRowStyles } from './setting-rows.ts';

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
  @property({ attribute: false }) isInstalled = false;

  static override styles = [panelStyles, controlStyles, settingRowStyles];

  private change(change: Partial<Settings>): void {
    emit(this, 'settings-change', change);
  }

  private noHaptics(): TemplateResult {
    return html`<p class="row">
      <span class="grow"
        >${msg('Haptics')}
        <span class="soft">${msg('This device or browser cannot vibrate.')}</span></span
      >
    </p>`;
  }

  /** Reduce Animations shows what is in force. Touching it stops it following the system. */
  private motion(): TemplateResult[] {
    const { reduceMotion } = this.settings;
    const isFollowing = reduceMotion === 'system';
    const isReduced = isFollowing ? this.systemReducesMotion : reduceMotion;
    return [
      settingRow(this, 'speed'),
      settingRow(this, 'reduceMotion', CHOICES.reduceMotion, isReduced),
      switchRow({
        label: msg('Follow the system'),
        note: msg('Animations are reduced when your device asks for less motion.'),
        value: isFollowing,
        change: (isOn) => this.change({ reduceMotion: isOn ? 'system' : isReduced }),
      }),
    ];
  }

  override render(): TemplateResult {
    const { scoring, volume } = this.settings;
    const links = [BACKUP, ...(this.isInstalled ? [] : [INSTALL])];
    return html`<div class="group">${links.map((link) => linkRow(this, link))}</div>
      <h3>${msg('Playing')}</h3>
      <div class="group">
        ${settingRows(this, 'autoMove', 'autoPlay', 'showTargets', 'hints', 'liveVerdict')}
      </div>
      <h3>${msg('Layout')}</h3>
      <div class="group">
        ${settingRows(this, 'largePrint', 'layout', 'leftHanded', 'showScore', 'showClock')}
      </div>
      <h3>${msg('Rules')}</h3>
      <p class="soft">${msg('Changes apply to your next new game.')}</p>
      <div class="group">
        ${gameRows(this)} ${settingRow(this, 'foundations')}
        ${scoring === 'vegas' ? settingRow(this, 'showBank') : nothing}
      </div>
      <h3>${msg('Sound and motion')}</h3>
      <div class="group">
        ${settingRow(this, 'sound')}
        ${sliderRow({ label: msg('Volume'), value: volume, change: (value) => this.change({ volume: value }) })}
        ${this.hasHaptics ? settingRow(this, 'haptics') : this.noHaptics()} ${this.motion()}
      </div>
      <h3>${msg('Words')}</h3>
      <div class="group">${settingRows(this, 'language', 'verbosity')}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-panel': SettingsPanel;
  }
}
