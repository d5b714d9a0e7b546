import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { emit } from '../../ui/events.ts';
import type { Link } from '../../engine/link.ts';
import { cleanName, makeShortLink, MAX_NAME_LENGTH } from '../../engine/short-link.ts';
import './link-box.ts';
import { answerText } from './share-words.ts';
import type { Outcome } from './tries.ts';

type Signer = HTMLElement & { name: string };

/** The name that signs the player's challenges and answers. It is kept as it is typed. */
export function nameField(element: Signer): TemplateResult {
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

/** The name, and the buttons that send an answer signed with it. */
export function answerBox(element: Signer, answer: Link, outcome: Outcome): TemplateResult {
  const link = makeShortLink({ ...answer, name: cleanName(element.name) });
  return html`
    ${nameField(element)}
    <link-box kind="answer" .link=${link} .text=${answerText(answer, outcome)}></link-box>
  `;
}

export const signingStyles = css`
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
