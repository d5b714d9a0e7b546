import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { challengeOf } from './challenges.ts';
import { describeTarget, formatScore } from './words.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { describeRules } from '../../text/records.ts';
import { describeDeal } from './share-words.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { figures, partStyles } from '../../ui/parts.ts';
import './outcome.ts';
import type { Meeting } from './outcome.ts';

declare global {
  interface HTMLElementEventMap {
    'challenge-choice': CustomEvent<{ choice: 'play' | 'watch' }>;
  }
}

/**
 * One challenge: what there is to beat or, once both have played, how it went.
 *
 * @fires challenge-choice
 */
@localized()
@customElement('challenge-panel')
export class ChallengePanel extends LitElement {
  /** The challenge, or the answer to one. */
  @property({ attribute: false }) link?: CheckedLink;
  @property({ attribute: false }) meeting?: Meeting;
  @property() name = '';
  /** A game on these cards and rules is under way. */
  @property({ type: Boolean }) canContinue = false;
  /** What Play would end. */
  @property({ attribute: false }) cost?: () => string;

  protected override render(): TemplateResult | typeof nothing {
    const { link, meeting } = this;
    if (!link || (link.answers && !meeting)) return nothing;
    const choose = (choice: 'play' | 'watch') => () => emit(this, 'challenge-choice', { choice });
    const canWatch = link.end.count > 0 && !(link.answers && meeting?.side === 'answerer');
    const play = meeting ? msg('Play again') : msg('Play');
    return html`
      <p class="soft">${describeDeal(link)} · ${describeRules(link.record.rules)}</p>
      ${meeting ? html`<challenge-outcome .meeting=${meeting} .name=${this.name}></challenge-outcome>` : this.target(link)}
      ${this.cost ? html`<p class="soft">${this.cost()}</p>` : nothing}
      <div class="actions" ?hidden=${!canWatch}>
        <button class="button" @click=${choose('watch')}>${msg('Watch')}</button>
        <button
          class="button ${meeting ? '' : 'primary'}"
          ?hidden=${!!link.answers}
          @click=${choose('play')}
        >
          ${this.canContinue ? msg('Continue') : play}
        </button>
      </div>
    `;
  }

  private target(link: CheckedLink): TemplateResult {
    const challenge = challengeOf(link);
    const { score, seconds, moves, unaided } = challenge;
    const { rules } = link.record;
    const time = seconds === undefined ? [] : [[msg('Time'), formatTime(seconds)] as const];
    return html`
      ${figures('tiles', [[msg('Score'), formatScore(score, rules)], ...time, [msg('Moves'), formatNumber(moves)]])}
      ${unaided !== undefined ? html`<p class="soft">${unaided ? msg('It was won unaided.') : msg('It was won with help.')}</p>` : nothing}
      <p>${describeTarget(challenge, rules)}</p>
      <p class="soft">${msg('Your first try counts. Watching before it counts as help.')}</p>
    `;
  }

  static override styles = [panelStyles, partStyles];
}
