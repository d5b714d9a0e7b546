import { localized } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import './action-bar.ts';
import './backdrop/table-backdrop.ts';
import { baseStyles } from './base-styles.ts';
import { ACTIONS, icon, run } from './commands.ts';
import { dockStyles } from './dock-styles.ts';
import './game-figures.ts';
import { appStyles } from './klondike-app.styles.ts';
import './table/klondike-table.ts';
import type { KlondikeTable } from './table/klondike-table.ts';
import type { Appearance, AppView, Notice } from './view.ts';

/** The whole screen: the table between its figures and its buttons. */
@customElement('klondike-app')
@localized()
export class KlondikeApp extends LitElement {
  @property({ attribute: false }) view?: AppView;
  @property({ attribute: false }) appearance?: Appearance;
  @property({ attribute: false }) seconds = 0;

  static override styles = [baseStyles, dockStyles, appStyles];

  private hadFocus = false;

  get table(): KlondikeTable | null {
    return this.renderRoot.querySelector('klondike-table');
  }

  /** The clock's figure waits out a drag, which is then free of layout. */
  override shouldUpdate(changed: PropertyValues): boolean {
    return !(
      this.hasUpdated &&
      this.table?.isDragging &&
      changed.size === 1 &&
      changed.has('seconds')
    );
  }

  override willUpdate(): void {
    this.hadFocus = document.activeElement === this;
  }

  /** A notice's button goes away when it is pressed. The table then takes the focus. */
  override updated(): void {
    if (this.hadFocus && document.activeElement !== this) this.table?.focus();
  }

  private notice({ text, buttons: commands = [], isLasting }: Notice): TemplateResult {
    const { dismiss } = ACTIONS;
    const buttons = commands.map(
      (command) => html`<button @click=${() => run(this, command)}>${command.label()}</button>`,
    );
    return html`<div class="plate notice">
      <div>
        <p>${text()}</p>
        <button
          class="dismiss"
          ?hidden=${isLasting}
          aria-label=${dismiss.label()}
          @click=${() => run(this, dismiss)}
        >
          ${icon(dismiss.icon)}
        </button>
      </div>
      ${buttons.length > 0 ? html`<div class="choices">${buttons}</div>` : nothing}
    </div>`;
  }

  private dock({ playback, notice, canFinish }: AppView): TemplateResult {
    if (playback) return html`<playback-bar .playback=${playback}></playback-bar>`;
    const { finish } = ACTIONS;
    const finishButton = html`<button class="plate finish" @click=${() => run(this, finish)}>
      ${icon(finish.icon)}${finish.label()}
    </button>`;
    return html`${notice ? this.notice(notice) : nothing}${canFinish ? finishButton : nothing}`;
  }

  override render(): TemplateResult | typeof nothing {
    const { view, appearance } = this;
    if (!view || !appearance) return nothing;
    const { settings, dark, photoUrl } = appearance;
    return html`
      <table-backdrop
        .table=${settings.table}
        .photoUrl=${photoUrl}
        .dim=${settings.photoDim}
        .dark=${dark}
      ></table-backdrop>
      <header>
        <h1>Klondike</h1>
        <game-figures
          .figures=${view.figures}
          .settings=${settings}
          .seconds=${this.seconds}
        ></game-figures>
      </header>
      <main>
        <klondike-table .view=${view.table} .appearance=${appearance}>
          ${this.dock(view)}
        </klondike-table>
      </main>
      <action-bar .unavailable=${view.unavailable}></action-bar>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'klondike-app': KlondikeApp;
  }
}
