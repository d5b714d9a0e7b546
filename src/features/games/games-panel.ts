import { iconButton } from '../../app/shell/action-buttons.ts';
import { CALENDAR, DAILY } from '../daily/index.ts';
import { FRIENDS } from '../friends/index.ts';
import { NEW_GAME } from '../new-game/index.ts';
import { OPEN_DEAL } from '../open-deal/index.ts';
import { PUZZLES } from '../puzzles/index.ts';
import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { press } from '../../app/actions.ts';
import { emit } from '../../ui/events.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { controlStyles, tileStyles } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { gameRows, settingRowStyles } from '../settings/for-sheets.ts';

interface ReadyGame {
  readonly name: () => string;
  readonly note: () => string;
  /** The settings that make it this game. */
  readonly game: Partial<Settings>;
  /** Settings that go well with it. */
  readonly extras?: Partial<Settings>;
}

const WINNABLE = { scoring: 'standard', passes: 'unlimited', winnableOnly: true } as const;

const READY_GAMES: readonly ReadyGame[] = [
  {
    name: () => msg('Relaxed', { desc: 'A kind of game' }),
    note: () => msg('Draw 1, and good play wins'),
    game: { ...WINNABLE, draw: 1, fairOnly: true },
  },
  {
    name: () => msg('Classic', { id: 'classic-game', desc: 'A kind of game' }),
    note: () => msg('Draw 3, always winnable'),
    game: { ...WINNABLE, draw: 3 },
  },
  {
    name: () => msg('Casino', { desc: 'A kind of game' }),
    note: () => msg('Vegas, 3 passes, any deal'),
    game: { draw: 3, scoring: 'vegas', passes: 3, winnableOnly: false },
    extras: { showBank: true },
  },
];

const OTHER_GAMES = [DAILY, CALENDAR, PUZZLES, FRIENDS, OPEN_DEAL];

/** Chooses what to play. Sends `settings-change` and `game-action`. */
@customElement('play-panel')
@localized()
export class PlayPanel extends LitElement {
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;

  static override styles = [
    panelStyles,
    controlStyles,
    tileStyles,
    settingRowStyles,
    css`
      .tiles {
        grid-template-columns: repeat(auto-fit, minmax(max(40%, 8rem), 1fr));
      }
      .tiles .button {
        flex-direction: row;
        gap: var(--space-2);
        padding: var(--space-2);
        font-size: 0.875rem;
        text-align: start;
      }
      .ready {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(6.75rem, 100%), 1fr));
        gap: var(--space-2);
      }
      @media (max-width: 23.5em) {
        .ready {
          grid-template-columns: 1fr;
        }
      }
      .ready label {
        position: relative;
        display: grid;
      }
      .ready input {
        position: absolute;
        width: 100%;
        height: 100%;
        border-radius: var(--radius);
        appearance: none;
      }
      .ready input + span {
        display: grid;
        align-content: start;
        gap: 2px;
        padding: var(--space-2) var(--space-1);
        border: 2px solid var(--line);
        border-radius: var(--radius);
        line-height: 1.2;
        text-align: center;
      }
      .ready .soft {
        font-size: 0.8125rem;
      }
      .ready :checked + span {
        border-color: var(--accent);
        background: var(--surface-raised);
      }
      @media (forced-colors: active) {
        .ready :checked + span {
          border: 4px solid Highlight;
        }
      }
      .deal {
        position: sticky;
        bottom: calc(-1 * var(--space-4));
        display: grid;
        margin: calc(-1 * var(--space-2)) 0 calc(-1 * var(--space-4));
        padding: var(--space-2) 0 var(--space-3);
        background: var(--surface);
      }
      input {
        scroll-margin-bottom: 5rem;
      }
    `,
  ];

  private readyGame({ name, note, game, extras }: ReadyGame): TemplateResult {
    const keys = Object.keys(game) as (keyof Settings)[];
    return html`<label>
      <input
        type="radio"
        name="ready"
        .checked=${live(keys.every((key) => game[key] === this.settings[key]))}
        @change=${() => emit(this, 'settings-change', { ...game, ...extras })}
      />
      <span><b>${name()}</b> <span class="soft">${note()}</span></span>
    </label>`;
  }

  override render(): TemplateResult {
    return html`<div class="tiles">${OTHER_GAMES.map((each) => iconButton(this, each))}</div>
      <h3 id="new">${NEW_GAME.label()}</h3>
      <div class="ready" role="radiogroup" aria-labelledby="new">
        ${READY_GAMES.map((each) => this.readyGame(each))}
      </div>
      <div class="group">${gameRows(this)}</div>
      <div class="deal">
        <button class="button primary" @click=${() => press(this, NEW_GAME)}>
          ${msg('Deal the cards')}
        </button>
      </div>`;
  }
}
