import { css, html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS } from './icons.ts';

/** What unfolds below the edge of the sheet is brought into view. */
function showUnfolded({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) details.scrollIntoView({ block: 'nearest' });
}

/** A group that shows only its heading until that is pressed. */
export const fold = (heading: string, content: unknown, note?: string): TemplateResult =>
  html`<details class="group" @toggle=${showUnfolded}>
    <summary class="row">
      <span class="grow"
        ><b>${heading}</b> ${note ? html`<span class="soft">${note}</span>` : nothing}</span
      >
      ${icon(ICONS.down)}
    </summary>
    ${content}
  </details>`;

export const foldStyles = css`
  summary {
    border-radius: var(--radius);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary b {
    font-weight: 600;
  }
  summary.row > .icon {
    color: var(--ink-soft);
    transition: rotate var(--quick) var(--ease);
  }
  [open] > summary .icon {
    rotate: 180deg;
  }
`;
