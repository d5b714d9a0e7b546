import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Course } from '../../solver/coach/course.ts';
import { formatRate } from '../../text/records.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { emit } from '../../ui/events.ts';
import type { PlaybackView } from './playback-view.ts';

/** A turned card's fall is marked from this size on. */
const UNLUCKY = 0.05;
/** A press this near to a moment goes to it. */
const SNAP_PX = 12;

const point = (index: number, chance: number): string =>
  `${index} ${(100 - 100 * chance).toFixed(1)}`;

/** Each move is drawn in two halves: what the player chose, and then what it turned up. */
export function graphPaths({
  choices,
  chances,
}: Course): Record<'plain' | 'mistake' | 'luck', string> {
  const paths = { plain: '', mistake: '', luck: '' };
  choices.forEach(({ played, isMistake, turnedUp }, index) => {
    const middle = point(index + 0.5, played.chance);
    const isUnlucky = turnedUp !== undefined && played.chance - chances[index + 1] >= UNLUCKY;
    paths[isMistake ? 'mistake' : 'plain'] += `M${point(index, chances[index])}L${middle}`;
    paths[isUnlucky ? 'luck' : 'plain'] += `M${middle}L${point(index + 1, chances[index + 1])}`;
  });
  return paths;
}

/** The area under the line, up to a move. */
const areaTo = ({ chances }: Course, last: number): string =>
  `M0 100L${chances
    .slice(0, last + 1)
    .map((chance, index) => point(index, chance))
    .join('L')}V100z`;

/** The chance of winning over a game, as a slider. Sends `playback-seek`. */
@customElement('chance-graph')
@localized()
export class ChanceGraph extends LitElement {
  @property({ attribute: false }) playback?: PlaybackView;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      .plot {
        position: relative;
        height: var(--plot-height, 3rem);
        border-radius: 4px;
        background: var(--surface-raised);
        cursor: pointer;
        touch-action: none;
        forced-color-adjust: none;
      }
      .plot > *,
      .plot input {
        position: absolute;
        pointer-events: none;
      }
      .plot:has(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: 2px;
      }
      .plot > svg,
      input {
        width: 100%;
        height: 100%;
        margin: 0;
        overflow: visible;
      }
      input {
        opacity: 0;
      }
      path {
        fill: none;
        stroke: var(--accent);
        stroke-width: 1.5;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      .area {
        fill: var(--accent);
        stroke: none;
        opacity: 0.2;
      }
      path.mistake {
        stroke: var(--danger);
        stroke-width: 3;
      }
      path.luck {
        stroke: var(--ink);
        stroke-width: 2;
        stroke-dasharray: 0 3.5;
      }
      .cursor {
        inset-block: -2px;
        width: 2px;
        background: var(--ink);
        translate: -50%;
      }
      .moment {
        width: 11px;
        height: 11px;
        border: 2px solid var(--surface);
        border-radius: 50%;
        background: var(--ink-soft);
        translate: -50% -50%;
      }
      .moment.mistake,
      .moment.losing {
        background: var(--danger);
      }
      .moment.good {
        background: var(--accent);
      }
      progress {
        inset: auto 0 0;
        width: 100%;
        height: 8px;
        accent-color: var(--accent);
      }
      .legend {
        display: flex;
        flex-wrap: wrap;
        gap: 0 var(--space-2);
        padding-top: 5px;
        color: var(--ink-soft);
        font-size: var(--legend-size, 0.75rem);
      }
      .legend svg {
        width: 8px;
        height: 0.75em;
        overflow: visible;
      }
      .legend b {
        margin-inline-start: auto;
        color: var(--ink);
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  private onPointer(event: PointerEvent): void {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') plot.setPointerCapture(event.pointerId);
    if (!this.playback || !plot.hasPointerCapture(event.pointerId)) return;
    const { length, analysis, index: now } = this.playback;
    const { left, width } = plot.getBoundingClientRect();
    const at = ((event.clientX - left) / width) * length;
    const distance = (index: number): number => (Math.abs(index - at) * width) / length;
    const near = (analysis?.moments ?? [])
      .map(({ index }) => index)
      .filter((index) => distance(index) < SNAP_PX)
      .sort((a, b) => distance(a) - distance(b));
    const index = near.at(0) ?? Math.round(at);
    if (index !== now) emit(this, 'playback-seek', { index });
  }

  private line(course: Course, { length, analysis }: PlaybackView): TemplateResult {
    // The shading ends where the game could no longer be won.
    const shadedTo = (analysis?.review?.lostFrom ?? Infinity) - 1;
    return html`<svg viewBox="0 0 ${length || 1} 100" preserveAspectRatio="none" aria-hidden="true">
      ${shadedTo > 0 ? svg`<path class="area" d=${areaTo(course, shadedTo)} />` : nothing}
      ${Object.entries(graphPaths(course)).map(([kind, d]) => svg`<path class=${kind} d=${d} />`)}
    </svg>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { playback } = this;
    if (!playback) return nothing;
    const { index, length, analysis: { course, moments = [], progress } = {} } = playback;
    const left = (at: number): string => `left:${(100 * at) / (length || 1)}%`;
    const top = (at: number): string => `top:${100 - 100 * (course?.chances[at] ?? 0)}%`;
    const rate = course && formatRate(course.chances[index]);
    const chance = rate ? msg(str`Chance ${rate}`) : '';
    const key = (kind: string, label: string): TemplateResult =>
      html`<span
        ><svg viewBox="0 0 8 9"><path class=${kind} d="M2 0l2 9" /></svg> ${label}</span
      >`;
    return html`<div class="plot" @pointerdown=${this.onPointer} @pointermove=${this.onPointer}>
        ${course ? this.line(course, playback) : nothing}
        <span class="cursor" .style=${left(index)}></span>
        ${moments.map(
          (moment) =>
            html`<span
              class="moment ${moment.kind}"
              .style=${`${left(moment.index)};${top(moment.index)}`}
            ></span>`,
        )}
        ${progress === undefined ? nothing : html`<progress value=${progress} aria-label=${msg('Thinking…')}></progress>`}
        <input
          type="range"
          max=${length}
          .value=${live(String(index))}
          aria-label=${msg('Timeline')}
          aria-valuetext=${`${msg(str`Move ${index} of ${length}`)}. ${chance}`.trim()}
          @input=${(event: Event) => emit(this, 'playback-seek', { index: (event.target as HTMLInputElement).valueAsNumber })}
        />
      </div>
      <div class="legend" aria-hidden="true">
        ${key('mistake', msg('Your move'))} ${key('luck', msg('Luck'))} <b>${chance}</b>
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'chance-graph': ChanceGraph;
  }
}
