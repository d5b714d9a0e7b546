import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Playhead } from '../../app/timeline.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { dockStyles } from '../../ui/dock-styles.ts';
import { emit } from '../../ui/events.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { slider, stepButtons, stepByKey } from './stepping.ts';

const PLAY = 'M8 5v14l11-7z';
const PAUSE = 'M8.5 5v14M15.5 5v14';

/** The controls for watching a game or a solution. Sends the `playback-` events. */
@customElement('playback-bar')
@localized()
export class PlaybackBar extends LitElement {
  @property({ attribute: false }) playhead?: Playhead;

  static override styles = [
    baseStyles,
    dockStyles,
    css`
      :host {
        width: 100%;
      }
      .plate {
        padding: 0 var(--space-1);
        outline: none;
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

  private button(
    label: string,
    content: unknown,
    event: 'playback-speed' | 'playback-toggle' | 'playback-close',
  ): TemplateResult {
    return html`<button aria-label=${label} @click=${() => emit(this, event, null)}>
      ${content}
    </button>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { playhead } = this;
    if (!playhead) return nothing;
    const { timeline, index, playing, speed } = playhead;
    const length = timeline.steps.length - 1;
    const [back, forward] = stepButtons(this, playhead);
    const toggle = playing
      ? msg('Pause')
      : msg('Play', { id: 'play-timeline', desc: 'Starts a replay' });
    return html`<div
      class="plate"
      role="group"
      aria-label=${msg('Playback')}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => stepByKey(this, playhead, event)}
    >
      <p>${timeline.caption(index)}</p>
      ${slider(this, index, length)}
      <div class="controls">
        ${this.button(msg(str`Speed: ${speed}×`), `${speed}×`, 'playback-speed')} ${back}
        ${this.button(toggle, icon(playing ? PAUSE : PLAY), 'playback-toggle')} ${forward}
        ${this.button(msg('Close'), icon(ICONS.close), 'playback-close')}
      </div>
    </div>`;
  }
}
