import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { emit } from '../../ui/events.ts';
import { unseenStyles } from '../../ui/panel-styles.ts';
import { sheetStyles } from './modal-sheet.styles.ts';

interface Content {
  readonly heading: () => string;
  readonly element: HTMLElement;
  readonly centred?: boolean;
  /** Whether another panel led to this one. */
  readonly hasBack: boolean;
}

/** The one modal dialog: a sheet on a phone. Sends `close-panel` and `sheet-back`. */
@customElement('modal-sheet')
@localized()
export class ModalSheet extends LitElement {
  @state() private content?: Content;
  private pressedBackdrop = false;

  static override styles = [baseStyles, unseenStyles, sheetStyles];

  /** The rest of the page is inert while the sheet is open, its live region too. */
  get liveRegion(): Element | null {
    return this.renderRoot.querySelector('[aria-live]');
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  show(content: Content): void {
    this.content = content;
    this.performUpdate();
    const { dialog } = this;
    if (!dialog.open) dialog.showModal();
    dialog.querySelector('h2')?.focus();
    dialog.querySelector('.body')?.scrollTo(0, 0);
  }

  hide(): void {
    this.dialog.close();
    this.content = undefined;
    this.liveRegion?.replaceChildren();
  }

  private requestClose(): void {
    emit(this, 'close-panel', null);
  }

  /** The browser closes the dialog itself on Escape, and on Android's Back. */
  private onClose(): void {
    if (this.content && !this.dialog.open) this.requestClose();
  }

  /** A file picker inside the sheet sends `cancel` too. */
  private onCancel(event: Event): void {
    if (event.target === this.dialog) this.requestClose();
  }

  private onPress(event: Event): void {
    this.pressedBackdrop = event.target === this.dialog;
  }

  private onClick(event: Event): void {
    if (this.pressedBackdrop && event.target === this.dialog) this.requestClose();
  }

  private inside({ heading, element, hasBack }: Content): TemplateResult {
    return html`<div class="top">
        <button
          ?hidden=${!hasBack}
          aria-label=${msg('Back')}
          @click=${() => emit(this, 'sheet-back', null)}
        >
          ${icon(ICONS.back)}
        </button>
        <h2 id="heading" tabindex="-1">${heading()}</h2>
        <button aria-label=${msg('Close')} @click=${this.requestClose}>${icon(ICONS.close)}</button>
      </div>
      <div class="body">${element}</div>`;
  }

  override render(): TemplateResult {
    const { content } = this;
    return html`<dialog
      class=${content?.centred ? 'centred' : 'sheet'}
      aria-labelledby="heading"
      @heading-change=${() => this.requestUpdate()}
      @close=${this.onClose}
      @cancel=${this.onCancel}
      @pointerdown=${this.onPress}
      @click=${this.onClick}
    >
      ${content ? this.inside(content) : nothing}
      <div class="unseen" aria-live="polite"></div>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'modal-sheet': ModalSheet;
  }
  interface HTMLElementEventMap {
    'sheet-back': CustomEvent<null>;
  }
}
