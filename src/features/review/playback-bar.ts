import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { baseStyles } from '../../ui/base-styles.ts';
import { press, type Action } from '../../app/actions.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { MAKE_PUZZLE } from '../puzzles/index.ts';
import { REVIEW, SOLUTION } from './index.ts';
import './chance-graph.ts';
import { dockStyles } from '../../ui/dock-styles.ts';
import { emit } from '../../ui/events.ts';
import type { Analysis, PlaybackView } from './playback-view.ts';

const PICTURES = {
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
};

const TRY: Action = {
  label: () => msg('Try from here'),
  run: async ({ controller }, game) => (await import('./review.ts')).tryFromHere(controller, game),
};
const BETTER_LINE: Action = {
  label: () => msg('Watch the better line'),
  run: async (services, game) => (await import('./review.ts')).showBetterLine(services, game),
};

/** The controls of a replay, or of Review. Sends the `playback-` events and `game-action`. */
@customElement('playback-bar')
@localized()
export class PlaybackBar extends LitElement {
  @property({ attribute: false }) playback?: PlaybackView;

  static override styles = [
    baseStyles,
    dockStyles,
    css`
      :host {
        width: 100%;
      }
      .plate {
        padding: 0 var(--space-1);
      }
      .plate p {
        display: grid;
        flex: 1 1 100%;
        place-items: center;
        min-height: 2.5em;
        padding: var(--space-2) var(--space-2) 0;
        box-sizing: content-box;
        text-align: center;
      }
      input {
        flex: 9 1 14rem;
        height: 32px;
        margin: 0 var(--space-2);
        accent-color: var(--accent);
      }
      .controls {
        display: flex;
        flex: 1 1 auto;
        justify-content: space-evenly;
      }
      /* Its height is the same at every move, so that the cards above keep their size. */
      .review {
        display: grid;
        grid-template:
          'caption caption close' max-content
          'back graph forward' max-content
          'actions actions actions' max-content / 44px minmax(0, 1fr) 44px;
        align-content: start;
        padding: 0;
      }
      .review p {
        grid-area: caption;
        place-items: center start;
        min-height: 5em;
        padding: 6px 0 6px var(--space-3);
        font-size: 0.875rem;
        text-align: start;
      }
      .review .close {
        grid-area: close;
        align-self: start;
        color: var(--ink-soft);
      }
      .review .controls {
        grid-area: actions;
        flex-wrap: wrap;
        padding: 0 var(--space-1);
      }
      /* A label breaks between its words first, and only then does the row break. */
      .review .controls button {
        flex: 1 1 0;
        min-width: min-content;
        padding: 0 var(--space-1);
        font-size: 0.8125rem;
        line-height: 1.1;
      }
      [aria-disabled='true'] {
        opacity: 0.45;
        cursor: default;
      }
      @media (max-width: 359px) and (min-height: 501px) {
        .review p {
          font-size: 0.8125rem;
        }
        .review .controls button {
          font-size: 0.75rem;
        }
        chance-graph {
          --legend-size: 0.6875rem;
          --plot-height: 2.25rem;
        }
      }
      @media (min-height: 760px) {
        chance-graph {
          --plot-height: 4.5rem;
        }
      }
      @media (min-width: 600px) {
        .review p {
          min-height: 2.5em;
        }
      }
      @media (max-height: 500px) {
        .plate:not(.review) p {
          min-height: 0;
          padding-top: var(--space-1);
        }
        chance-graph {
          --plot-height: 1.75rem;
        }
      }
    `,
  ];

  private isReview?: boolean;

  /** The slider takes the focus as a replay or Review opens. */
  override updated(): void {
    const isReview = this.playback?.analysis !== undefined;
    if (isReview === this.isReview) return;
    this.isReview = isReview;
    const slider = this.renderRoot.querySelector<HTMLElement & Partial<LitElement>>(
      'input, chance-graph',
    );
    void Promise.resolve(slider?.updateComplete).then(() => slider?.focus({ preventScroll: true }));
  }

  private seek(index: number): void {
    emit(this, 'playback-seek', { index });
  }

  private button(label: string, content: unknown, press: () => void, kind = ''): TemplateResult {
    return html`<button class=${kind} aria-label=${label} @click=${press}>${content}</button>`;
  }

  private stepButtons({ index }: PlaybackView): TemplateResult[] {
    return [
      this.button(msg('Previous move'), icon(PICTURES.back), () => this.seek(index - 1)),
      this.button(msg('Next move'), icon(PICTURES.forward), () => this.seek(index + 1)),
      this.button(
        msg('Close'),
        icon(ICONS.close),
        () => emit(this, 'playback-close', null),
        'close',
      ),
    ];
  }

  private replay(playback: PlaybackView): TemplateResult {
    const { caption, index, length, playing, speed } = playback;
    const [back, forward, close] = this.stepButtons(playback);
    const toggle = playing
      ? msg('Pause')
      : msg('Play', { id: 'play-timeline', desc: 'Starts a replay' });
    return html`<div class="plate" role="group" aria-label=${msg('Playback')}>
      <p>${caption()}</p>
      <input
        type="range"
        max=${length}
        .value=${live(String(index))}
        aria-label=${msg('Timeline')}
        aria-valuetext=${msg(str`Move ${index} of ${length}`)}
        @input=${(event: Event) => this.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <div class="controls">
        ${this.button(msg(str`Speed: ${speed}×`), `${speed}×`, () => emit(this, 'playback-speed', null))}
        ${back}
        ${this.button(toggle, icon(playing ? PICTURES.pause : PICTURES.play), () => emit(this, 'playback-toggle', null))}
        ${forward} ${close}
      </div>
    </div>`;
  }

  private review(playback: PlaybackView, analysis: Analysis): TemplateResult {
    const { caption, index, isWon } = playback;
    const { moments = [], review } = analysis;
    const [back, forward, close] = this.stepButtons(playback);
    const later = moments.find((each) => each.index > index);
    const next = later ?? moments.find((each) => each.index < index);
    const onward = next && !later ? msg('First moment') : msg('Next moment');
    const hasBetter = moments.some((each) => each.index === index && 'better' in each);
    // A button that cannot be used keeps its place, and the focus. A long label gets more room.
    const choice = (label: string, act: (() => void) | undefined): TemplateResult =>
      html`<button .style=${`flex-grow:${label.length}`} aria-disabled=${!act} @click=${act}>
        ${label}
      </button>`;
    const button = (each: Action, isOffered = true): TemplateResult =>
      choice(each.label(), isOffered ? () => press(this, each) : undefined);
    return html`<div class="plate review" role="group" aria-label=${REVIEW.label()}>
      <p>${caption()}</p>
      ${close} ${back}
      <chance-graph .playback=${playback}></chance-graph>
      ${forward}
      <div class="controls">
        ${choice(onward, next && (() => this.seek(next.index)))} ${button(TRY, !isWon)}
        ${hasBetter ? button(BETTER_LINE) : button(SOLUTION, review?.winnableTo !== -1)}
        ${review?.kind === 'losing-move' && index === review.index ? button(MAKE_PUZZLE) : nothing}
      </div>
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { playback } = this;
    if (!playback) return nothing;
    return playback.analysis ? this.review(playback, playback.analysis) : this.replay(playback);
  }
}
