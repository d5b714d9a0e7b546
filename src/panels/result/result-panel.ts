import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { scoreOf, secondsOf, type Game } from '../../engine/game.ts';
import { timeBonus } from '../../engine/scoring.ts';
import type { WinNews } from '../../records/summary.ts';
import { formatNumber } from '../../text/format.ts';
import { describeRules, describeWinNews } from '../../text/records.ts';
import { ACTIONS, icon, PANELS, run, type Command } from '../../elements/commands.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { scoreCard, scoreCardStyles, sideBySide } from '../shared/score-card.ts';

const STAR = 'M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6L12 17l-5.4 3 1.2-6-4.4-4.2 6-.7z';

/** The win overlay: time, moves, score and bonus, and the records that fell. */
@customElement('result-panel')
@localized()
export class ResultPanel extends LitElement {
  @property({ attribute: false }) game?: Game;
  @property({ attribute: false }) news?: WinNews;
  /** After the Daily: whether an ordinary game is under way, which New game would end. */
  @property({ attribute: false }) hasOtherGame = false;

  static override styles = [
    panelStyles,
    scoreCardStyles,
    css`
      ul {
        display: grid;
        gap: var(--space-1);
        margin: 0;
        padding: 0;
        font-size: 0.9375rem;
      }
      li {
        display: flex;
        gap: var(--space-2);
      }
      li .icon {
        width: 20px;
        height: 20px;
        fill: var(--lift);
        stroke: #a87b00;
        stroke-width: 1.2;
      }
      .primary {
        flex-basis: 100%;
      }
    `,
  ];

  private button(command: Command, kind = ''): TemplateResult {
    return html`<button class="button ${kind}" @click=${() => run(this, command)}>
      ${command.label()}
    </button>`;
  }

  private figures(game: Game): TemplateResult {
    const { step, challenge } = game;
    const { rules } = step.position;
    const seconds = secondsOf(game);
    const bonus = rules.scoring === 'standard' ? timeBonus(rules, seconds) : undefined;
    const own = { seconds, moves: step.count, score: scoreOf(game), bonus };
    if (!challenge) return scoreCard(own);
    const points = formatNumber(bonus ?? 0);
    return html`${sideBySide(own, challenge)}
    ${bonus ? html`<p class="soft">${msg(str`Your score includes a time bonus of ${points}.`)}</p>` : nothing}`;
  }

  override render(): TemplateResult | typeof nothing {
    const { game, news } = this;
    if (!game) return nothing;
    const deal = String(game.start);
    const name = game.practice ? msg('Practice') : msg(str`Deal ${deal}`);
    const lines = news ? describeWinNews(news) : [];
    return html`<p class="soft">${name} · ${describeRules(game.step.position.rules)}</p>
      ${this.figures(game)}
      <ul ?hidden=${lines.length === 0}>
        ${lines.map((line) => html`<li>${icon(STAR)}${line}</li>`)}
      </ul>
      <div class="actions">
        ${this.button(ACTIONS[this.hasOtherGame ? 'switch-game' : 'new-game'], 'primary')}
        ${this.button(PANELS.share)} ${this.button(ACTIONS.review)}
      </div>`;
  }
}
