import { localized } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import './action-bar.ts';
import './backdrop/table-backdrop.ts';
import { baseStyles } from './base-styles.ts';
import { ACTIONS, icon, run } from './buttons.ts';
import { dockStyles } from './dock-styles.ts';
import './game-figures.ts';
import { appStyles } from './klondike-app.styles.ts';
import { afterPaint, onDemand } from './on-demand.ts';
import './table/klondike-table.ts';
import type { KlondikeTable } from './table/klondike-table.ts';
import type { Appearance } from './table/table-view.ts';
import type { AppView, Notice } from './view.ts';

const keys = onDemand(() => import('./keys.ts'));
const stockOrder = onDemand(() => import('./table/stock-order.ts'));

/** The whole screen: the table between its figures and its buttons. Tab reaches the table first. */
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

  override firstUpdated(): void {
    afterPaint(() => keys(() => undefined));
    addEventListener('keydown', (event) => this.onKey(event));
  }

  /** A key that comes before its handler has loaded waits for it. */
  private onKey(event: KeyboardEvent): void {
    const { table, view } = this;
    if (table && view) keys(() => this.onKey(event))?.handleKey(event, table, view);
  }

  /** A tick of the clock goes straight to the figures. It waits out a drag, which then needs no layout. */
  override shouldUpdate(changed: PropertyValues): boolean {
    const figures = this.renderRoot.querySelector('game-figures');
    if (figures && !this.table?.isDragging) figures.seconds = this.seconds;
    return !(figures && changed.size === 1 && changed.has('seconds'));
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
        <div ?hidden=${buttons.length === 0}>${buttons}</div>
      </div>
      <button
        class="dismiss"
        ?hidden=${isLasting}
        aria-label=${dismiss.label()}
        @click=${() => run(this, dismiss)}
      >
        ${icon(dismiss.icon)}
      </button>
    </div>`;
  }

  private stockOrder({ open, position }: AppView['table']): TemplateResult | typeof nothing {
    const hasCards = position.stock.length + position.waste.length > 0;
    if (!open || !hasCards || !stockOrder(() => this.requestUpdate())) return nothing;
    return html`<stock-order .position=${position} .appearance=${this.appearance}></stock-order>`;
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
      <main>
        <h1>Klondike</h1>
        <klondike-table .view=${view.table} .appearance=${appearance}>
          ${this.dock(view)}${this.stockOrder(view.table)}
        </klondike-table>
      </main>
      <action-bar .unavailable=${view.unavailable}></action-bar>
      <header>
        <game-figures
          .figures=${view.figures}
          .settings=${settings}
          .seconds=${this.seconds}
          .streak=${view.dailyOffer?.streak}
        ></game-figures>
      </header>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'klondike-app': KlondikeApp;
  }
}
