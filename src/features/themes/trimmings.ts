// What the table can do without until it is painted.
import { render } from 'lit';
import type { Services } from '../../app/feature.ts';
import { inLocalStorage } from '../../storage/backlog.ts';
import { wordmark } from '../../ui/wordmark.ts';
import { groundOf } from './appearance.ts';

/** index.html paints the page in this colour before anything else has loaded. */
const GROUND_KEY = 'klondike-table';

/** The game's name, pressed into the cloth. */
function feltMark(): HTMLElement {
  const mark = document.createElement('div');
  mark.ariaHidden = 'true';
  mark.style.cssText =
    'position:absolute;inset:auto 0 15%;color:#fff;opacity:.13;font-size:clamp(30px,6vmin,56px);text-align:center';
  render(wordmark(), mark);
  return mark;
}

export function start({ app, controller }: Services): void {
  const mark = feltMark();
  app.renderRoot.querySelector('table-backdrop')?.renderRoot.append(mark);
  let shown: unknown;
  controller.subscribe(({ after: { settings } }) => {
    if (settings === shown) return;
    shown = settings;
    mark.hidden = !!settings.photo || !['green', 'blue'].includes(settings.table);
    inLocalStorage((storage) => storage.setItem(GROUND_KEY, groundOf(settings)));
  });
}
