import { beatsOf } from '../../app/beats.ts';
import type { Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import type { Highlight } from '../../table/table-view.ts';
import { actOut, flourish, prepareOverlay } from './flourishes.ts';

/** Answers each move on the table, and acts out each hint until the player takes a card up. */
export function start({ controller, app }: Services): void {
  const { table } = app;
  if (!table) return;
  prepareOverlay(table);
  let acted: { readonly hint?: Highlight; readonly part?: HTMLElement } = {};
  table.addEventListener('pointermove', () => table.isDragging && acted.part?.remove());
  controller.subscribe(async (change) => {
    const { mode, cues } = change.after;
    if (mode.kind !== 'finishing') await table.updateComplete;
    if (has(change, 'other-game')) table.overlay.replaceChildren();
    for (const beat of beatsOf(change)) flourish(table, beat, mode.kind === 'finishing');
    const hint = table.view?.highlights?.find(({ tone }) => tone === 'hint');
    if (hint !== acted.hint || cues.lifted !== undefined) acted.part?.remove();
    if (hint !== acted.hint) acted = { hint, part: hint && actOut(table, hint) };
  });
}
