import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { baseStyles } from './base-styles.ts';
import { icon, ICONS } from './commands.ts';
import { dockStyles } from './dock-styles.ts';
import { emit } from './events.ts';
import type { PlaybackView } from './view.ts';

const PICTURES = {
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  loss: 'M6 21V4h12l-3 4.5 3 4.5H6',
};

/** The timeline of a review or a solution, with its controls. Sends the `playback-` events. */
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
      .timeline {
        position: relative;
        flex: 9 1 14rem;
        margin: 0 var(--space-2);
      }
      input {
        display: block;
        width: 100%;
        height: 32px;
        margin: 0;
        accent-color: var(--accent);
      }
      .lost {
        position: absolute;
        top: 0;
        left: calc(8px + (100% - 16px) * var(--at));
        width: 12px;
        height: 8px;
        background: var(--danger);
        clip-path: polygon(0 0, 100% 0, 50% 100%);
        translate: -50%;
        forced-color-adjust: none;
      }
      .controls {
        display: flex;
        flex: 1 1 auto;
        justify-content: space-evenly;
      }
      @media (max-height: 500px) {
        .plate p {
          min-height: 0;
          padding-top: var(--space-1);
        }
      }
    `,
  ];

  override firstUpdated(): void {
    this.renderRoot.querySelector('input')?.focus({ preventScroll: true });
  }

  private seek(index: number): void {
    emit(this, 'playback-seek', { index });
  }

  private button(label: string, content: unknown, press: () => void): TemplateResult {
    return html`<button aria-label=${label} @click=${press}>${content}</button>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.playback) return nothing;
    const { caption, index, length, playing, speed, lostAt } = this.playback;
    const send = (name: 'toggle' | 'speed' | 'close') => () => emit(this, `playback-${name}`, null);
    const isLost = lostAt !== undefined;
    return html`<div class="plate" role="group" aria-label=${msg('Playback')}>
      <p>${caption()}</p>
      <div class="timeline">
        ${isLost ? html`<span class="lost" .style=${`--at:${lostAt / length}`}></span>` : nothing}
        <input
          type="range"
          max=${length}
          .value=${live(String(index))}
          aria-label=${msg('Timeline')}
          aria-valuetext=${msg(str`Move ${index} of ${length}`)}
          @input=${(event: Event) => this.seek((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      <div class="controls">
        ${this.button(msg(str`Speed: ${speed}×`), `${speed}×`, send('speed'))}
        ${this.button(msg('Previous move'), icon(PICTURES.back), () => this.seek(index - 1))}
        ${this.button(playing ? msg('Pause') : msg('Play', { id: 'play-timeline', desc: 'Starts a replay' }), icon(playing ? PICTURES.pause : PICTURES.play), send('toggle'))}
        ${this.button(msg('Next move'), icon(PICTURES.forward), () => this.seek(index + 1))}
        ${isLost ? this.button(msg('Losing move'), icon(PICTURES.loss), () => this.seek(lostAt)) : nothing}
        ${this.button(msg('Close'), icon(ICONS.close), send('close'))}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'playback-seek': CustomEvent<{ index: number }>;
    'playback-toggle': CustomEvent<null>;
    'playback-speed': CustomEvent<null>;
    'playback-close': CustomEvent<null>;
  }
}
