import { css, html, nothing, type TemplateResult } from 'lit';
import { emit } from './events.ts';

/** How something that the player asked for turned out. */
export interface Remark {
  readonly text: string;
  readonly isProblem?: boolean;
}

export const remarkLine = (remark: Remark | undefined): TemplateResult | typeof nothing =>
  remark
    ? html`<p class="remark ${remark.isProblem ? 'problem' : ''}">${remark.text}</p>`
    : nothing;

/** Shows a remark in an element, in view, and has screen readers say it. */
export async function showRemark(
  element: HTMLElement & { remark?: Remark; updateComplete: Promise<unknown> },
  remark: Remark,
): Promise<void> {
  element.remark = remark;
  emit(element, 'announce', { text: remark.text });
  await element.updateComplete;
  element.shadowRoot?.querySelector('.remark')?.scrollIntoView({ block: 'nearest' });
}

export const remarkStyles = css`
  .remark {
    padding: var(--space-1) var(--space-3);
    border-inline-start: 3px solid var(--accent);
    font-size: 0.9375rem;
    scroll-margin: var(--space-4);
  }
  .remark.problem {
    border-color: currentColor;
  }
`;
