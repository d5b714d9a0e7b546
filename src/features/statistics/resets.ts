import { msg, str } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { emit } from '../../ui/events.ts';
import { localDate } from '../../platform/calendar.ts';
import type { Reset } from '../../records/result.ts';
import type { Summary } from '../../records/summary.ts';
import { formatDate } from '../../text/format.ts';
import { onFirstClick, undoRow } from '../../ui/undo-row.ts';

declare global {
  interface HTMLElementEventMap {
    'reset-records': CustomEvent<{ of: Reset['of'] }>;
    'undo-reset': CustomEvent<{ id: string }>;
  }
}

/** The two resets. Neither asks first, as the latest of each can be undone here at any time. */
export function resetControls(host: HTMLElement, { tally, bank, resets }: Summary): TemplateResult {
  function button(of: Reset['of'], label: string, isEmpty: boolean): TemplateResult {
    const reset = onFirstClick(() => isEmpty || emit(host, 'reset-records', { of }));
    return html`
      <button id="reset-${of}" class="button danger" aria-disabled=${isEmpty} @click=${reset}>
        ${label}
      </button>
    `;
  }

  function undo(of: Reset['of']): TemplateResult | typeof nothing {
    const reset = resets[of];
    if (!reset) return nothing;
    const date = formatDate(localDate(reset.at));
    const text =
      of === 'bank' ? msg(str`Bank reset on ${date}`) : msg(str`Statistics reset on ${date}`);
    return undoRow(text, () => {
      host.shadowRoot?.getElementById(`reset-${of}`)?.focus();
      emit(host, 'undo-reset', { id: reset.id });
    });
  }

  return html`
    <div class="actions">
      ${button('statistics', msg('Reset statistics'), tally.played === 0)}
      ${button('bank', msg('Reset the bank'), bank === 0)}
    </div>
    ${undo('statistics')} ${undo('bank')}
    <p class="soft">
      ${msg('A reset can be undone here. It leaves the Daily calendar and achievements alone.')}
    </p>
  `;
}

export const resetStyles = css`
  .danger[aria-disabled='true'] {
    color: var(--ink-soft);
    cursor: default;
  }
`;
