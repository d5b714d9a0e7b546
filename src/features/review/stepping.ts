// The ways through a timeline that every bar for one has.
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Playhead } from '../../app/timeline.ts';
import { emit } from '../../ui/events.ts';
import { icon, ICONS } from '../../ui/icons.ts';

declare global {
  interface HTMLElementEventMap {
    'playback-seek': CustomEvent<{ index: number }>;
    'playback-toggle': CustomEvent<null>;
    'playback-speed': CustomEvent<null>;
    'playback-close': CustomEvent<null>;
  }
}

export function stepButtons(bar: HTMLElement, { index }: Playhead): TemplateResult[] {
  const button = (label: string, by: number): TemplateResult =>
    html`<button
      aria-label=${label}
      @click=${() => emit(bar, 'playback-seek', { index: index + by })}
    >
      ${icon(by < 0 ? ICONS.back : ICONS.forward)}
    </button>`;
  return [button(msg('Previous move'), -1), button(msg('Next move'), 1)];
}

export const slider = (bar: HTMLElement, index: number, length: number): TemplateResult =>
  html`<input
    type="range"
    max=${length}
    .value=${live(String(index))}
    aria-label=${msg('Timeline')}
    aria-valuetext=${msg(str`Move ${index} of ${length}`)}
    @input=${(event: Event) => emit(bar, 'playback-seek', { index: (event.target as HTMLInputElement).valueAsNumber })}
  />`;

/** The left and right arrows step, wherever in the bar the focus is. */
export function stepByKey(bar: HTMLElement, playhead: Playhead, event: KeyboardEvent): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey || playhead.timeline.takesMoves) return;
  event.preventDefault();
  emit(bar, 'playback-seek', { index: playhead.index + by });
}
