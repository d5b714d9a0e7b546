import { msg } from '@lit/localize';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { emit } from '../../ui/events.ts';
import { onFirstClick, undoRow } from '../../ui/undo-row.ts';
import { sliderRow, takeFile } from '../../ui/controls.ts';
import { failureTexts, type PhotoFailure } from './words.ts';

interface PhotoState {
  /** The id of the photo that is on the table. */
  readonly chosen?: string;
  readonly dim: number;
  readonly busy: boolean;
  readonly canUndo: boolean;
  readonly failure?: PhotoFailure;
}

/** Adds a photo, and dims or removes the chosen one. */
export function photoControls(host: LitElement, state: PhotoState): TemplateResult {
  const { chosen, dim, busy, failure, canUndo } = state;
  const part = (selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);

  function pick(): void {
    if (!busy) part('[type=file]')?.click();
  }

  function add(event: Event): void {
    const file = takeFile(event);
    if (file) emit(host, 'photo-add', { file });
  }

  function remove(id: string): void {
    part('.add')?.focus();
    emit(host, 'photo-remove', { id });
  }

  function undo(): void {
    part('.add')?.focus();
    emit(host, 'photo-undo', null);
  }

  const change = (photoDim: number): void => emit(host, 'settings-change', { photoDim });
  const dimmer = sliderRow({ label: msg('Dim the photo'), value: dim, change });
  return html`
    ${chosen ? html`<div class="group">${dimmer}</div>` : nothing}
    <div class="actions">
      <button class="button add" aria-disabled=${busy} @click=${pick}>
        ${busy ? msg('Adding your photo…') : msg('Add a photo')}
      </button>
      ${
        chosen
          ? html`<button class="button danger" @click=${onFirstClick(() => remove(chosen))}>
              ${msg('Remove this photo')}
            </button>`
          : nothing
      }
    </div>
    ${canUndo ? undoRow(msg('The photo is removed.'), undo) : nothing}
    <input type="file" accept="image/*" hidden @change=${add} />
    ${
      failure
        ? html`<p class="problem" role="alert">${failureTexts()[failure]}</p>`
        : html`<p class="soft note">${msg('Your photos stay on this device.')}</p>`
    }
  `;
}

declare global {
  interface HTMLElementEventMap {
    'photo-add': CustomEvent<{ file: File }>;
    'photo-remove': CustomEvent<{ id: string }>;
    'photo-undo': CustomEvent<null>;
  }
}
