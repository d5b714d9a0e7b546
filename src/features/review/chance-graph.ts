import { localized } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Findings } from '../../solver/coach/moment.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { emit } from '../../ui/events.ts';
import { slider } from './stepping.ts';

export interface Chances extends Findings {
  /** From this position on, the game could not be won. */
  readonly lostFrom?: number;
}

/** A press this near to a mark goes to it. */
const SNAP_PX = 12;

/** A moment is marked at the position after its move. A missed move has none, so at the last. */
export const markOf = (index: number, { chances }: Findings): number =>
  Math.min(index + 1, chances.length - 1);

/** The chance of winning over a game, as a slider. Sends `playback-seek`. */
@customElement('chance-graph')
@localized()
export class ChanceGraph extends LitElement {
  @property({ attribute: false }) chances?: Chances;
  @property({ attribute: false }) index = 0;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    baseStyles,
    css`
      .plot {
        position: relative;
        height: var(--plot-height, 3.5em);
        border-radius: 0.375em;
        background: var(--surface-sunken);
        cursor: pointer;
        touch-action: none;
        forced-color-adjust: none;
      }
      .plot > * {
        position: absolute;
        pointer-events: none;
      }
      .plot:has(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: 2px;
      }
      svg,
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
        stroke: var(--good);
        stroke-width: 2;
        stroke-linejoin: round;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      .area {
        fill: var(--good);
        stroke: none;
        opacity: 0.25;
      }
      .seemed {
        stroke: var(--ink-soft);
        stroke-dasharray: 0 5;
      }
      .cursor {
        inset-block: -2px;
        width: 2px;
        border-radius: 1px;
        background: var(--ink);
        translate: -50%;
      }
      .mark {
        width: 0.875em;
        height: 0.875em;
        border: 2px solid var(--surface);
        border-radius: 50%;
        background: var(--danger);
        translate: -50% -50%;
      }
      .good {
        background: var(--good);
      }
      .luck {
        background: var(--ink-soft);
      }
    `,
  ];

  private onPointer(event: PointerEvent): void {
    const plot = event.currentTarget as HTMLElement;
    const { chances: findings } = this;
    if (event.type === 'pointerdown') plot.setPointerCapture(event.pointerId);
    if (!findings || !plot.hasPointerCapture(event.pointerId)) return;
    const length = findings.chances.length - 1;
    const { left, width } = plot.getBoundingClientRect();
    const at = ((event.clientX - left) / width) * length;
    const distance = (index: number): number => (Math.abs(index - at) * width) / length;
    const near = findings.moments
      .map(({ index }) => markOf(index, findings))
      .filter((index) => distance(index) < SNAP_PX)
      .sort((a, b) => distance(a) - distance(b));
    const index = near.at(0) ?? Math.round(at);
    if (index !== this.index) emit(this, 'playback-seek', { index });
  }

  override render(): TemplateResult | typeof nothing {
    const { chances: findings, index } = this;
    if (!findings) return nothing;
    const { chances, moments, lostFrom = chances.length } = findings;
    const length = chances.length - 1;
    const points = chances.map((chance, at) => `${at} ${(100 - 100 * chance).toFixed(1)}`);
    // The line falls to nothing where the game was lost. What the chance still seemed is dotted.
    const fall = lostFrom <= length ? [`${lostFrom} 100`] : [];
    const line = `M${[...points.slice(0, lostFrom), ...fall].join('L')}`;
    const left = (at: number): string => `left:${(100 * at) / (length || 1)}%`;
    const top = (at: number): string =>
      `top:${100 - 100 * chances[at === lostFrom ? Math.max(0, at - 1) : at]}%`;
    return html`<div class="plot" @pointerdown=${this.onPointer} @pointermove=${this.onPointer}>
      <svg viewBox="0 0 ${length || 1} 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d="${line}V100H0z" />
        <path class="seemed" d=${fall.length > 0 ? `M${points.slice(lostFrom).join('L')}` : ''} />
        <path d=${line} />
      </svg>
      <span class="cursor" .style=${left(index)}></span>
      ${moments.map((moment) => {
        const at = markOf(moment.index, findings);
        return html`<span class="mark ${moment.kind}" .style=${`${left(at)};${top(at)}`}></span>`;
      })}
      ${slider(this, index, length)}
    </div>`;
  }
}
