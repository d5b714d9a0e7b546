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
  /** The device has no result, so the backup's settings are wanted unless the player says no. */
  readonly isFresh: boolean;
}

/** What the player agreed to. */
export interface Choices {
  readonly games: readonly Game[];
  readonly settings: boolean;
}

declare global {
  interface HTMLElementEventMap {
    'restore-backup': CustomEvent<Choices>;
    'cancel-restore': CustomEvent<null>;
  }
}

/** What restoring does to the games that are here. */
function consequences({ finished, hidden }: Preview): string[] {
  const count = formatNumber(hidden);
  const won = finished.map((game) => {
    const [name] = describeGame(game);
    return msg(str`${name}: this game was won on the other device, so it ends here too.`);
  });
  const reset = msg(
    str`Games here that a reset in the backup hides: ${count}. You can undo it in Statistics.`,
  );
  return hidden > 0 ? [...won, reset] : won;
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

  private readonly taken = new Set<Game>();
  private usesSettings?: boolean;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h3')?.focus();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { preview } = this;
    if (!preview) return nothing;
    const date = formatDate(preview.savedOn, { dateStyle: 'long' });
    const underWay = preview.arrivals.filter(({ game }) => isUnderWay(game));
    const restore = (): void => {
      const wanted = preview.arrivals.filter(({ game, rival }) => !rival || this.taken.has(game));
      const settings = this.usesSettings ?? preview.isFresh;
      emit(this, 'restore-backup', { settings, games: wanted.map(({ game }) => game) });
    };
    return html`
      <h3 tabindex="-1">${msg(str`Backup from ${date}`)}</h3>
      ${figures('rows', [
        [msg('Finished games'), formatNumber(preview.results)],
        [msg('Of those, new to this device'), formatNumber(preview.newResults)],
        [msg('Games to go on with'), formatNumber(underWay.length)],
        [msg('New photos'), formatNumber(preview.newPhotos)],
      ])}
      ${consequences(preview).map((line) => html`<p>${line}</p>`)}
      ${preview.arrivals.map((arrival, index) => this.gameChoice(arrival, `game-${index}`))}
      ${preview.hasOtherSettings ? this.settingsSwitch(preview) : nothing}
      <div class="actions">
        <button class="button" @click=${() => emit(this, 'cancel-restore', null)}>
          ${msg('Cancel')}
        </button>
        <button class="button primary" @click=${restore}>${msg('Restore')}</button>
      </div>
    `;
  }

  private gameChoice({ game, rival }: Arrival, name: string): TemplateResult | typeof nothing {
    if (!rival) return nothing;
    const option = (label: string, shown: Game, pick: () => void): TemplateResult => html`
      <label class="row">
        <input type="radio" name=${name} ?checked=${shown === rival} @change=${pick} />
        <span class="grow">
          ${label} ${describeGame(shown).map((line) => html`<span class="soft">${line}</span> `)}
        </span>
      </label>
    `;
    return html`
      <h3 id=${name}>
        ${dailyOf(game) ? msg('Which Daily game will you keep?') : msg('Which game will you keep?')}
      </h3>
      <div class="group" role="radiogroup" aria-labelledby=${name}>
        ${option(msg('The one on this device'), rival, () => this.taken.delete(game))}
        ${option(msg('The one in the backup'), game, () => this.taken.add(game))}
      </div>
      <p class="soft">${msg('The other one does not count as a loss.')}</p>
    `;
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
