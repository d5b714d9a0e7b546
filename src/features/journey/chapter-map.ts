import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { press } from '../../app/actions.ts';
import { kindOf, stepsIn, type StepKind } from '../../solver/journey/chapters.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon } from '../../ui/icons.ts';
import { prizeStyles, stars } from '../../ui/prizes.ts';
import { playStep } from './index.ts';
import { isFinished, NO_PROGRESS } from './progress.ts';
import { scenery } from './scenery.ts';
import { nameKind } from './words.ts';

const IN_A_ROW = 4;

export const STEP_ICONS: Record<StepKind, string> = {
  lesson: 'M12 7C10 5 6 5 3 6v13c3-1 7-1 9 1 2-2 6-2 9-1V6c-3-1-7-1-9 1v13',
  puzzle: 'M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z',
  goal: 'M7 21V3l12 5-12 5',
  game: 'M3 7l5 5 4-8 4 8 5-5-2 12H5z',
};

/** Where a chapter's step stands, in hundredths of the map. The path winds up from the foot. */
function placeOf(index: number): readonly [x: number, y: number] {
  const [row, along] = [Math.floor(index / IN_A_ROW), index % IN_A_ROW];
  const across = 16 + along * (68 / (IN_A_ROW - 1));
  return [row % 2 ? 100 - across : across, 91.5 - row * 15.2 - along * 0.4];
}

/** The path as far as a step, with a bend at each row's end. */
function pathTo(count: number): string {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = placeOf(index);
    if (index === 0) return `M0 ${y + 3}Q8 ${y} ${x} ${y}`;
    const [, from] = placeOf(index - 1);
    const bend = x < 50 ? 0 : 100;
    return index % IN_A_ROW ? `L${x} ${y}` : `C${bend} ${from} ${bend} ${y} ${x} ${y}`;
  }).join('');
}

const TO_SUMMIT = 'C102 29 92 21 66 21S46 17 51 14';

/** One chapter's twenty steps, as cards along a path. The arrow keys go along it. */
@customElement('chapter-map')
@localized()
export class ChapterMap extends LitElement {
  @property({ attribute: false }) chapter = 1;
  @property({ attribute: false }) progress = NO_PROGRESS;
  /** The step that is offered, which is the map's one tab stop. */
  @property({ attribute: false }) next?: number;

  static override styles = [
    baseStyles,
    prizeStyles,
    css`
      :host {
        position: relative;
        display: block;
        height: clamp(24.5rem, 100dvh - 17.5rem, 28rem);
        overflow: hidden;
        border-radius: var(--radius);
        box-shadow: var(--shadow);
        forced-color-adjust: none;
      }
      .scenery,
      .path,
      ol {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      :host::after {
        content: '';
        position: absolute;
        inset: 3px;
        border: 1px solid #f0c35a99;
        border-radius: calc(var(--radius) - 3px);
        pointer-events: none;
      }
      .path path {
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .bed {
        stroke: #00000038;
        stroke-width: 0.75rem;
      }
      .ahead {
        stroke: var(--on-table);
        stroke-dasharray: 0.1 0.5rem;
        stroke-width: 0.2rem;
      }
      .trodden {
        stroke: var(--gold);
        stroke-width: 0.35rem;
      }
      li {
        position: absolute;
        translate: -50% -50%;
      }
      button {
        --focus: #fff;
        position: relative;
        display: grid;
        place-content: center;
        justify-items: center;
        width: max(44px, min(2.75rem, 15vw));
        height: 2.875rem;
        padding: 0;
        border: 1px solid #b9a67c;
        border-radius: 0.45rem;
        background: #fffdf7;
        box-shadow: 0 2px 4px #0006;
        color: #22302a;
        font: 600 1rem / 1.05 var(--font-display);
        transition: scale var(--quick) var(--spring);
      }
      .icon {
        width: 1.125rem;
        height: 1.125rem;
        color: #17643f;
        stroke-width: 2.2;
      }
      .puzzle .icon {
        color: #27407a;
      }
      .goal .icon {
        color: #c9303c;
      }
      .game .icon {
        color: #8f4a06;
      }
      button[aria-current='step'] {
        border-color: var(--gold-deep);
        background: var(--gold-fill);
        box-shadow:
          0 0 0 3px #fffaf0,
          0 0 1rem 5px #ffd34eb3;
        outline-offset: 5px;
        scale: 1.1;
        scroll-margin: 6rem;
      }
      .done {
        padding-bottom: 0.375rem;
      }
      .stars {
        --surface-sunken: #ece1c8;
        position: absolute;
        bottom: -0.625rem;
        left: 50%;
        gap: 0;
        font-size: 0.8125rem;
        translate: -50%;
        filter: drop-shadow(0 1px 1px #0007);
      }
      @media (hover: hover) {
        button:hover {
          scale: 1.1;
        }
      }
    `,
  ];

  /** Brings the offered step into view, on a screen too short for the whole map. */
  showNext(): void {
    this.renderRoot.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' });
  }

  private onKey(event: KeyboardEvent): void {
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const [row, along] = [Math.floor(at / IN_A_ROW), at % IN_A_ROW];
    const right = row % 2 ? -1 : 1;
    const to = {
      ArrowRight: at + right,
      ArrowLeft: at - right,
      ArrowUp: at + 2 * (IN_A_ROW - along) - 1,
      ArrowDown: at - 2 * along - 1,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  }

  private step(number: number, index: number): TemplateResult {
    const [[x, y], kind] = [placeOf(index), kindOf(number)];
    const count = this.progress.stars.get(number);
    const action = playStep(number);
    const label = [
      action.label(),
      nameKind(kind),
      ...(count ? [msg(str`Stars: ${count} of 3`)] : []),
    ];
    const isTabStop = this.next === undefined ? index === 0 : number === this.next;
    return html`<li .style=${`left:${x}%;top:${y}%`}>
      <button
        class="${kind} ${count ? 'done' : ''}"
        aria-label=${label.join(', ')}
        aria-current=${number === this.next ? 'step' : 'false'}
        title=${nameKind(kind)}
        tabindex=${isTabStop ? 0 : -1}
        @click=${() => press(this, action)}
      >
        ${icon(STEP_ICONS[kind])}${number}${count && stars(count)}
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    const { chapter, progress } = this;
    const steps = stepsIn(chapter);
    const whole = pathTo(steps.length) + TO_SUMMIT;
    const reached = steps.findIndex((step) => !progress.stars.has(step));
    return html`${scenery(chapter, isFinished(progress, chapter))}
      <svg class="path" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="bed" d=${whole} />
        <path class="ahead" d=${whole} />
        <path class="trodden" d=${reached < 0 ? whole : pathTo(reached + 1)} />
      </svg>
      <ol @keydown=${this.onKey}>
        ${steps.map((number, index) => this.step(number, index))}
      </ol>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'chapter-map': ChapterMap;
  }
}
