// The part of Statistics that says how well the player plays.
import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { press } from '../../app/actions.ts';
import type { Result } from '../../records/result.ts';
import { MISTAKE_KINDS, type MistakeKind } from '../../solver/coach/moment.ts';
import type { SolverClient } from '../../solver/worker/client.ts';
import { formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { figures, partStyles } from '../../ui/parts.ts';
import { wasShownTheWay } from './feats.ts';
import { chapterFor } from '../journey/for-sheets.ts';
import { mistakesMade } from './store.ts';

const MOST_GAMES = 50;
/** Fewer games than this say nothing of a player, and one mistake is no habit. */
const LEAST_GAMES = 5;
const LEAST_MISTAKES = 2;

export interface PlayFigures {
  readonly games: number;
  /** Those won without Hint. */
  readonly won: number;
  readonly casualWins: number;
  readonly commonest?: MistakeKind;
}

/** `results` are oldest first. */
export async function readPlayFigures(
  solver: SolverClient,
  results: readonly Result[],
): Promise<PlayFigures | undefined> {
  const last = results.slice(-MOST_GAMES);
  if (last.length < LEAST_GAMES) return undefined;
  const [casual, ...made] = await Promise.all([
    solver.askOnce('casual-wins', { deals: last.map(({ deal, rules }) => ({ deal, rules })) }),
    ...last.map(({ id }) => mistakesMade.get(id)),
  ]);
  if (!casual.ok) return undefined;
  const count = (kind: MistakeKind): number => made.flat().filter((each) => each === kind).length;
  const [commonest] = MISTAKE_KINDS.toSorted((a, b) => count(b) - count(a));
  return {
    games: last.length,
    won: last.filter((result) => result.kind === 'win' && !wasShownTheWay(result)).length,
    casualWins: casual.value,
    commonest: count(commonest) >= LEAST_MISTAKES ? commonest : undefined,
  };
}

const nameMistake = (kind: MistakeKind): string =>
  ({
    'smaller-pile': msg('Starting on the column with fewer hidden cards'),
    'no-king': msg('Emptying a column with no King waiting'),
    'wrong-king': msg('Giving an empty column to the wrong King'),
    'took-place': msg('Giving a place to the wrong card'),
    covered: msg('Covering a card that has to go up'),
    'up-early': msg('Sending a card up too soon'),
    'waste-early': msg('Playing from the waste too soon'),
    'stock-order': msg('Upsetting the order of the stock'),
    'passed-by': msg('Turning past a card that you need'),
    'split-run': msg('Missing a chance to move part of a run'),
    'take-down': msg('Missing a chance to bring a card back down'),
    overlooked: msg('Stopping with a move still to make'),
  })[kind];

/** Sends `game-action`. */
@customElement('play-report')
@localized()
export class PlayReport extends LitElement {
  @property({ attribute: false }) figures?: PlayFigures;

  static override styles = [
    panelStyles,
    partStyles,
    css`
      :host {
        margin-top: var(--space-2);
      }
      .tile {
        padding-inline: var(--space-2);
      }
      .mistake {
        flex-wrap: wrap;
      }
      .mistake .grow {
        flex-basis: 11rem;
        font-weight: 600;
      }
    `,
  ];

  private mistake(kind: MistakeKind): TemplateResult {
    return html`<div class="group">
      <div class="row mistake">
        <p class="grow">
          <span class="soft">${msg('Your most common mistake')}</span>${nameMistake(kind)}
        </p>
        <button class="button" @click=${() => press(this, chapterFor(kind))}>
          ${msg('Practise it')}
        </button>
      </div>
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.figures) return nothing;
    const { games, won, casualWins, commonest } = this.figures;
    return html`
      <h3>${msg(str`Your last ${games} games`)}</h3>
      ${figures('tiles', [
        [msg('Won by you, without Hint'), formatNumber(won)],
        [msg('Won by a casual computer player'), formatNumber(casualWins)],
      ])}
      <p class="soft">${msg('The computer played the same deals, with no Undo.')}</p>
      ${commonest ? this.mistake(commonest) : nothing}
    `;
  }
}
