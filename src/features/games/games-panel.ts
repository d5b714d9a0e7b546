import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { press, type Action } from '../../app/actions.ts';
import { CHOICES, DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { drawName, passesName } from '../../text/records.ts';
import { choiceRow, controlStyles, segments, switchRow } from '../../ui/controls.ts';
import { emit } from '../../ui/events.ts';
import { fold, foldStyles } from '../../ui/fold.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { illustration } from '../../ui/illustrations.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { chooseDraw, chooseLevel, chooseVegas, levelOf, levelsOffered } from './choice.ts';
import type { Row } from './rows.ts';
import { drawNote, levelName, levelNote, moreNote } from './words.ts';

const named = <Value>(
  values: readonly Value[],
  name: (value: Value) => string,
): [Value, string][] => values.map((value) => [value, name(value)]);

/** The one place to choose what to play. Sends `games-pick`, `games-deal` and `game-action`. */
@customElement('games-panel')
@localized()
export class GamesPanel extends LitElement {
  /** As they will be once the cards are dealt. */
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) rows: readonly Row[] = [];

  static override styles = [
    panelStyles,
    controlStyles,
    foldStyles,
    css`
      :host {
        gap: var(--space-2);
        container-type: inline-size;
      }
      .way {
        display: flex;
      }
      .way .row {
        min-width: 0;
        padding-block: 0.375rem;
        border-radius: inherit;
      }
      .way .illustration {
        width: min(2.75rem, 14vw);
        height: min(2.75rem, 14vw);
      }
      .way .row > .icon {
        color: var(--ink-soft);
      }
      .beside {
        display: grid;
        flex: none;
        place-items: center;
        width: min(3.25rem, 16vw);
        margin-block: var(--space-2);
        border-inline-start: 1px solid var(--line);
        color: var(--accent);
        outline-offset: -3px;
      }
      .way .soft > span {
        display: inline-block;
      }
      mark {
        background: none;
        color: var(--accent);
        font-weight: 650;
      }
      h3 {
        margin-top: var(--space-2);
      }
      .pick {
        display: grid;
        gap: var(--space-1);
        padding: var(--space-3) var(--space-3) var(--space-2);
        text-align: center;
      }
      /* Its shadow covers the sheet's margin too, where rows would show as they pass. */
      .deal {
        position: sticky;
        bottom: 0;
        display: grid;
        padding-top: var(--space-2);
        background: var(--surface);
        box-shadow: 0 6rem 0 6rem var(--surface);
      }
      input,
      .row {
        scroll-margin-bottom: 6rem;
      }
      /* With large text, or little height, the choices need the room. */
      @container (max-width: 14rem) {
        .way .row > svg {
          display: none;
        }
        .deal {
          position: static;
          box-shadow: none;
        }
      }
      @media (max-height: 500px) {
        .deal {
          position: static;
          box-shadow: none;
        }
      }
    `,
  ];

  private pick(change: Partial<Settings>): void {
    emit(this, 'games-pick', change);
  }

  private beside(action: Action): TemplateResult {
    return html`<button
      class="beside"
      aria-label=${action.label()}
      title=${action.label()}
      @click=${() => press(this, action)}
    >
      ${icon(action.icon)}
    </button>`;
  }

  /** The button's name is its action's label alone. The note describes it. */
  private way(row: Row): TemplateResult {
    const { action, picture, note, beside, isUnderWay } = row;
    const id = `note-${this.rows.indexOf(row)}`;
    const parts = [
      ...(isUnderWay ? [html`<mark>${msg('Under way')}</mark>`] : []),
      ...(note?.().split(' · ') ?? []),
    ].map((part, at, { length }) => html`<span>${part}${at < length - 1 ? ' ·' : ''}</span> `);
    return html`<div class="way">
      <button
        class="row"
        aria-label=${action.label()}
        aria-describedby=${id}
        @click=${() => press(this, action)}
      >
        ${illustration(picture)}
        <span class="grow">
          ${action.label()}
          <span class="soft" id=${id}>${parts}</span>
        </span>
        ${beside ? nothing : icon(ICONS.forward)}
      </button>
      ${beside && this.beside(beside)}
    </div>`;
  }

  private mainChoices(): TemplateResult {
    const { settings } = this;
    const draw = segments({
      name: 'draw',
      label: msg('Cards turned at a time'),
      options: named(CHOICES.draw, drawName),
      value: settings.draw,
      change: (value) => this.pick(chooseDraw(settings, value)),
    });
    const level = segments({
      name: 'level',
      label: msg('How hard'),
      options: named(levelsOffered(settings), levelName),
      value: levelOf(settings),
      change: (value) => this.pick(chooseLevel(value)),
    });
    return html`<div class="pick">${draw}<span class="soft">${drawNote(settings)}</span></div>
      <div class="pick">${level}<span class="soft">${levelNote(settings)}</span></div>
      ${switchRow({
        label: msg('Vegas'),
        note: msg('Play for pretend dollars.'),
        value: settings.scoring === 'vegas',
        change: (isOn) => this.pick(chooseVegas(settings, isOn)),
      })}`;
  }

  private moreRules(): TemplateResult[] {
    const { passes, foundations, winnableOnly, fairOnly } = this.settings;
    const withoutGuessing = switchRow({
      label: msg('No lucky guesses needed'),
      note: msg('Good play can win it without knowing the hidden cards.'),
      value: fairOnly,
      change: (isOn) => this.pick({ fairOnly: isOn }),
    });
    return [
      choiceRow({
        name: 'passes',
        label: msg('Passes through the stock'),
        options: named(CHOICES.passes, passesName),
        value: passes,
        change: (value) => this.pick({ passes: value }),
      }),
      switchRow({
        label: msg('Suit-Restricted Foundations'),
        note: msg('Each Ace has its own marked space. Otherwise it can take any of the four.'),
        value: foundations === 'fixed',
        change: (isOn) => this.pick({ foundations: isOn ? 'fixed' : 'any' }),
      }),
      switchRow({
        label: msg('Winnable Deals Only'),
        note: msg('Every new game is proved to have a way to win.'),
        value: winnableOnly,
        change: (isOn) => this.pick({ winnableOnly: isOn }),
      }),
      ...(winnableOnly ? [withoutGuessing] : []),
    ];
  }

  override render(): TemplateResult {
    // Rows come one by one when storage is slow, and a button must not become another's under a finger.
    const ways = (isMinor: boolean): unknown =>
      repeat(
        this.rows.filter((row) => !!row.isMinor === isMinor),
        ({ action }) => action.label(),
        (row) => this.way(row),
      );
    return html`<div class="group">${ways(false)}</div>
      <h3>${msg('New game')}</h3>
      <div class="group">${this.mainChoices()}</div>
      ${fold(msg('More'), [...this.moreRules(), ways(true)], moreNote(this.settings))}
      <div class="deal">
        <button class="button primary" @click=${() => emit(this, 'games-deal', null)}>
          ${msg('Deal the cards')}
        </button>
      </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'games-pick': CustomEvent<Partial<Settings>>;
    'games-deal': CustomEvent<null>;
  }
}
