import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { emit } from '../../ui/events.ts';
import { MAX_NAME_LENGTH } from '../../engine/short-link.ts';

/** The name that signs the player's challenges and answers. It is kept as it is typed. */
export function nameField(element: HTMLElement & { name: string }): TemplateResult {
  const keep = (event: Event): void => {
    element.name = (event.target as HTMLInputElement).value;
    emit(element, 'settings-change', { playerName: element.name });
  };
  return html`
    <label class="name">
      <span class="soft">${msg('Your name')}</span>
      <input
        class="field"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        maxlength=${MAX_NAME_LENGTH}
        placeholder=${msg('Optional')}
        .value=${element.name}
        @input=${keep}
      />
    </label>
  `;
}

export const nameFieldStyles = css`
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  .name .field {
    flex: 1 1 8rem;
    width: 0;
  }
  .name ::placeholder {
    color: var(--ink-soft);
  }
`;
