// What the table can do without until it is painted.
import { css, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Services } from '../../app/feature.ts';
import { noticeOnShow } from '../../app/view.ts';
import { inLocalStorage } from '../../storage/backlog.ts';
import { wordmark } from '../../ui/wordmark.ts';
import { groundOf } from './appearance.ts';

/** index.html paints the page in this colour before anything else has loaded. */
const GROUND_KEY = 'klondike-table';

/** The game's name, pressed into the cloth where cards and notices seldom lie. */
@customElement('felt-mark')
class FeltMark extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: auto 0 11rem;
      color: #fff;
      font-size: 2rem;
      text-align: center;
      opacity: 0.13;
    }
    :host(.away) {
      opacity: 0;
    }
    @media (orientation: landscape) {
      :host {
        visibility: hidden;
      }
    }
    /* Here the bar is at the top, and the foot of the table is free. */
    @media (orientation: landscape) and (min-width: 80em) and (min-height: 501px) {
      :host {
        visibility: visible;
        inset: auto auto 0.75rem 1.25rem;
        font-size: min(1.5rem, 4vh);
      }
    }
  `;

  override render(): TemplateResult {
    return wordmark();
  }
}

export function start({ app, controller }: Services): void {
  const mark = Object.assign(new FeltMark(), { ariaHidden: 'true' });
  app.renderRoot.querySelector('table-backdrop')?.renderRoot.append(mark);
  let shown: unknown;
  controller.subscribe(({ after }) => {
    const { settings, mode } = after;
    // Half covered, it would look like a fault.
    const isInTheWay = mode.kind === 'replaying' || settings.layout === 'bottom';
    mark.classList.toggle('away', isInTheWay || !!noticeOnShow(after)?.buttons?.length);
    if (settings === shown) return;
    shown = settings;
    mark.hidden = !!settings.photo || !['green', 'blue'].includes(settings.table);
    inLocalStorage((storage) => storage.setItem(GROUND_KEY, groundOf(settings)));
  });
}
