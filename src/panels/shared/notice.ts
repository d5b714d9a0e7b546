import { css, html, nothing, type TemplateResult } from 'lit';
import { emit } from '../../elements/events.ts';

/** How something that the player asked for turned out. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
}

export const noticeLine = (notice: Notice | undefined): TemplateResult | typeof nothing =>
  notice
    ? html`<p class="notice ${notice.isProblem ? 'problem' : ''}">${notice.text}</p>`
    : nothing;

/** Shows a notice in an element, in view, and has screen readers say it. */
export async function tell(
  element: HTMLElement & { notice?: Notice; updateComplete: Promise<unknown> },
  notice: Notice,
): Promise<void> {
  element.notice = notice;
  emit(element, 'announce', { text: notice.text });
  await element.updateComplete;
  element.shadowRoot?.querySelector('.notice')?.scrollIntoView({ block: 'nearest' });
}

export const noticeStyles = css`
  .notice {
    padding: var(--space-1) var(--space-3);
    border-inline-start: 3px solid var(--accent);
    font-size: 0.9375rem;
    scroll-margin: var(--space-4);
  }
  .notice.problem {
    border-color: currentColor;
  }
`;
