import { msg, str } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { localDate } from '../../platform/calendar.ts';
import type { Reset } from '../../records/result.ts';
import type { Summary } from '../../records/summary.ts';
import { formatDate } from '../../text/format.ts';
import { emit } from '../../ui/events.ts';
import { onFirstClick, undoRow } from '../../ui/undo-row.ts';

declare global {
  interface HTMLElementEventMap {
    'reset-records': CustomEvent<{ of: Reset['of'] }>;
    'undo-reset': CustomEvent<{ id: string }>;
  }
}

/** The two resets. Neither asks first, as the latest of each can be undone here at any time. */
export function resetControls(host: HTMLElement, { tally, bank, resets }: Summary): TemplateResult {
  function button(of: Reset['of'], label: string, note: string, isEmpty: boolean): TemplateResult {
    const reset = onFirstClick(() => isEmpty || emit(host, 'reset-records', { of }));
    return html`
      <button id="reset-${of}" class="row reset" aria-disabled=${isEmpty} @click=${reset}>
        <span class="grow">${label} <span class="soft">${note}</span></span>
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

  const ofStatistics = button(
    'statistics',
    msg('Reset all statistics'),
    msg(
      'Clears these figures, the scoreboard and the history, for every kind of game. You can undo it.',
    ),
    tally.played === 0,
  );
  const ofBank = button(
    'bank',
    msg('Reset the bank'),
    msg('Sets it to zero. You can undo it.'),
    !bank,
  );
  return html`
    <div class="group" ?hidden=${tally.played === 0 && !resets.statistics}>
      ${ofStatistics} ${bank === undefined ? nothing : ofBank}
    </div>
    ${undo('statistics')} ${undo('bank')}
  `;
}

export const resetStyles = css`
  .reset {
    color: var(--danger);
  }
  .reset[aria-disabled='true'] {
    color: var(--ink-soft);
    cursor: default;
  }
`;
