import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { RANKS, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { cardsNotUp, hiddenIn } from '../../engine/goal.ts';
import { goalOf, isPractice } from '../../engine/kinds.ts';
import type { Settings } from '../../settings/settings.ts';
import { cardName } from '../../text/cards.ts';
import { formatMoney, formatTime } from '../../text/format.ts';
import { drawName, gradeName } from '../../text/records.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon } from '../../ui/icons.ts';
import { unseenStyles } from '../../ui/panel-styles.ts';
import { PAUSE, press } from '../actions.ts';
import type { Figures } from '../app-view.ts';
import { figureStyles } from './game-figures.styles.ts';

const MOST_FIGURES = 4;

/** One that is `unseen` is left to screen readers. */
const figure = (
  name: string,
  label: unknown,
  value: unknown,
  showing: boolean | 'unseen' = true,
): TemplateResult =>
  html`<div class="figure ${name} ${showing === 'unseen' ? showing : ''}" ?hidden=${!showing}>
    <dt>${label}</dt>
    ${' '}
    <dd data-stat=${name}>${value}</dd>
  </div>`;

/** What sort of game this is, in a word or two. */
function nameOf(figures: Figures): string {
  const { nameGame, grade, dealt, start, position } = figures;
  const name = nameGame(figures) ?? (isPractice(figures) && msg('Practice'));
  if (name) return name;
  if (position.rules.scoring === 'vegas') return msg('Vegas');
  if (grade) return gradeName(grade);
  const deal = String(start);
  return dealt ? msg('Random') : msg(str`Deal ${deal}`);
}

function passFigure({ position: { rules, recycles } }: Figures): TemplateResult | typeof nothing {
  const { passes } = rules;
  if (passes === 'unlimited') return nothing;
  const label = msg('Pass', { desc: 'One run through the stock, above a count such as “2 of 3”' });
  return figure('pass', label, msg(str`${recycles + 1} of ${passes}`, { id: 'pass-count' }));
}

function scoreFigure({ score, position }: Figures, isShown: boolean): TemplateResult {
  if (position.rules.scoring === 'vegas') {
    const label = msg('Hand', { desc: 'Above the money won or lost in this Vegas game. Short.' });
    return figure('score', label, formatMoney(score), isShown);
  }
  return figure('score', msg('Score'), score, isShown);
}

const index = (card: Card): string =>
  `${RANKS[rankOf(card) - 1].replace('T', '10')}${'♣♥♠♦'[suitOf(card)]}\ufe0e`;

/** What is left of a goal, and of the moves for it. These take the place of score and time. */
function goalFigures(figures: Figures): TemplateResult | undefined {
  const [{ kind, moves, position }, goal] = [figures, goalOf(figures)];
  if (!goal || kind.name !== 'step') return undefined;
  const cards = 'up' in goal ? cardsNotUp(position, goal.up) : [];
  const toGoUp = html`<span aria-hidden="true">${cards.map(index).join('\u2009') || '–'}</span>
    <span class="unseen">${cards.map(cardName).join(', ')}</span>`;
  return html`${passFigure(figures)}
  ${
    'up' in goal
      ? figure(
          'goal',
          msg('To send up', { desc: 'Above the cards that a goal needs. Short.' }),
          toGoUp,
        )
      : figure(
          'goal',
          msg('To uncover', { desc: 'Above a count of hidden cards. Short.' }),
          hiddenIn(position, goal.uncover),
        )
  }
  ${
    kind.limit === null
      ? figure('moves', msg('Moves'), moves)
      : figure(
          'moves-left',
          msg('Moves left', { desc: 'Above a count. Short.' }),
          kind.limit - moves,
        )
  }`;
}

/** The game's name and its figures, on one line. A tap on the name shows the deal's number. */
@customElement('game-figures')
@localized()
export class GameFigures extends LitElement {
  @property({ attribute: false }) figures?: Figures;
  @property({ attribute: false }) settings?: Settings;
  @property({ attribute: false }) seconds = 0;
  @property({ attribute: false }) canPause = true;
  @state() private showsNumber = false;

  static override styles = [baseStyles, figureStyles, unseenStyles];

  /** A screen reader gets both the kind of game and its number, whichever shows. */
  private game(figures: Figures, look: string): TemplateResult {
    const { showsNumber } = this;
    const { start, position } = figures;
    return html`<button class="game ${look}" @click=${() => (this.showsNumber = !showsNumber)}>
      <span class="pair ${showsNumber ? 'unseen' : ''}">
        <small>${nameOf(figures)}</small>
        <b>${drawName(position.rules.draw)}</b>
      </span>
      <span class="pair ${showsNumber ? '' : 'unseen'}">
        <small>${msg('Deal', { desc: 'The label of the deal number' })}</small>
        <b data-stat="deal">${typeof start === 'number' ? start : '–'}</b>
      </span>
    </button>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { figures, settings } = this;
    if (!figures || !settings) return nothing;
    const { moves, bank, position } = figures;
    const { showScore, showClock } = settings;
    const ofGoal = goalFigures(figures);
    if (ofGoal)
      return html`${this.game(figures, 'crowded')}
        <dl class="crowded">${ofGoal}</dl>`;
    const others = [
      position.rules.passes !== 'unlimited',
      bank !== undefined,
      showScore,
      showClock,
    ];
    const count = others.filter(Boolean).length;
    const look = count + 1 >= MOST_FIGURES ? 'crowded' : '';
    return html`${this.game(figures, look)}
      <dl class=${look}>
        ${passFigure(figures)} ${scoreFigure(figures, showScore)}
        ${bank === undefined ? nothing : figure('bank', msg('Bank'), formatMoney(bank))}
        ${figure('moves', msg('Moves'), moves, count < MOST_FIGURES || 'unseen')}
      </dl>
      <div class="clock ${look}">
        <dl>${figure('time', msg('Time'), formatTime(this.seconds), showClock)}</dl>
        ${icon(PAUSE.icon)}
        <button
          aria-label=${PAUSE.label()}
          title=${PAUSE.label()}
          aria-disabled=${!this.canPause}
          @click=${() => press(this, PAUSE)}
        ></button>
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-figures': GameFigures;
  }
}
