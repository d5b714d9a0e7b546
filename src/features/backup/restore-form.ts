import { dailyOf } from '../../engine/kinds.ts';
import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LocalDate } from '../../engine/dates.ts';
import { isUnderWay, type Game } from '../../engine/game.ts';
import type { Arrival, RestorePlan } from './restore-plan.ts';
import { describeGame } from '../../text/records.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { emit } from '../../ui/events.ts';
import { controlStyles, switchRow } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { figures, partStyles } from '../../ui/parts.ts';

/** What is in a backup, and what it would bring to this device. */
export interface Preview extends RestorePlan {
  readonly savedOn: LocalDate;
  readonly newPhotos: number;
  readonly hasOtherSettings: boolean;
}

/** What the player agreed to. */
export interface Choices {
  readonly games: readonly Game[];
  readonly settings: boolean;
  /** Games that a reset hides here count again, if the backup shows them. */
  readonly showsHidden: boolean;
}

declare global {
  interface HTMLElementEventMap {
    'restore-backup': CustomEvent<Choices>;
    'cancel-restore': CustomEvent<null>;
  }
}

function wonElsewhere(game: Game): TemplateResult {
  const [name] = describeGame(game);
  return html`<p>
    ${msg(str`${name}: this game was won on the other device, so it ends here too.`)}
  </p>`;
}

/**
 * Shows what a backup holds, and asks about all that would replace something.
 *
 * @fires restore-backup
 * @fires cancel-restore
 */
@localized()
@customElement('restore-form')
export class RestoreForm extends LitElement {
  @property({ attribute: false }) preview?: Preview;

  private readonly isTaken = new Map<Game, boolean>();
  private usesSettings?: boolean;
  private showsHidden = false;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h3')?.focus();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { preview } = this;
    if (!preview) return nothing;
    const date = formatDate(preview.savedOn, { dateStyle: 'long' });
    const underWay = preview.arrivals.filter(({ game }) => isUnderWay(game));
    const restore = (): void => {
      const wanted = preview.arrivals.filter(
        ({ game, isPreferred }) => this.isTaken.get(game) ?? isPreferred,
      );
      const settings = this.usesSettings ?? preview.isFresh;
      const games = wanted.map(({ game }) => game);
      emit(this, 'restore-backup', { settings, games, showsHidden: this.showsHidden });
    };
    return html`
      <h3 tabindex="-1">${msg(str`Backup from ${date}`)}</h3>
      ${figures('rows', [
        [msg('Finished games'), formatNumber(preview.results)],
        [msg('Of those, new to this device'), formatNumber(preview.newResults)],
        [msg('Games under way'), formatNumber(underWay.length)],
        [msg('New photos'), formatNumber(preview.newPhotos)],
      ])}
      ${preview.finished.map(wonElsewhere)}
      ${preview.arrivals.map((arrival, index) => this.gameChoice(arrival, `game-${index}`))}
      ${preview.hidden > 0 ? this.hiddenSwitch(preview) : nothing}
      ${preview.hasOtherSettings ? this.settingsSwitch(preview) : nothing}
      <div class="actions">
        <button class="button" @click=${() => emit(this, 'cancel-restore', null)}>
          ${msg('Cancel')}
        </button>
        <button class="button primary" @click=${restore}>${msg('Restore')}</button>
      </div>
    `;
  }

  private gameChoice(
    { game, rival, isPreferred }: Arrival,
    name: string,
  ): TemplateResult | typeof nothing {
    if (!rival) return nothing;
    const option = (label: string, shown: Game): TemplateResult => html`
      <label class="row">
        <input
          type="radio"
          name=${name}
          ?checked=${(shown === game) === isPreferred}
          @change=${() => this.isTaken.set(game, shown === game)}
        />
        <span class="grow">
          ${label} ${describeGame(shown).map((line) => html`<span class="soft">${line}</span> `)}
        </span>
      </label>
    `;
    return html`
      <h3 id=${name}>
        ${dailyOf(game) ? msg('Which Daily deal will you keep?') : msg('Which game will you keep?')}
      </h3>
      <div class="group" role="radiogroup" aria-labelledby=${name}>
        ${option(msg('The one on this device'), rival)}
        ${option(msg('The one in the backup'), game)}
      </div>
      <p class="soft">${msg('The other one does not count as a loss.')}</p>
    `;
  }

  private hiddenSwitch({ hidden }: Preview): TemplateResult {
    const count = formatNumber(hidden);
    return html`<div class="group">
      ${switchRow({
        label: msg('Count my earlier games again'),
        note: msg(str`Games in this backup that a reset has hidden here: ${count}.`),
        value: this.showsHidden,
        change: (value) => {
          this.showsHidden = value;
        },
      })}
    </div>`;
  }

  private settingsSwitch({ isFresh }: Preview): TemplateResult {
    return html`<div class="group">
      ${switchRow({
        label: msg('Use the backup’s settings'),
        note: msg('They replace the settings on this device.'),
        value: this.usesSettings ?? isFresh,
        change: (value) => {
          this.usesSettings = value;
        },
      })}
    </div>`;
  }

  static override styles = [
    panelStyles,
    controlStyles,
    partStyles,
    css`
      h3:focus {
        outline: 0;
      }
      [type='radio'] {
        flex: none;
        width: 24px;
        height: 24px;
      }
    `,
  ];
}
