import { localized } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import './action-bar.ts';
import '../../table/backdrop/table-backdrop.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon } from '../../ui/icons.ts';
import { DISMISS, FINISH, PAUSE, press, type Action } from '../actions.ts';
import { afterPaint } from '../../ui/on-demand.ts';
import { dockStyles } from '../../ui/dock-styles.ts';
import './game-figures.ts';
import { appStyles } from './klondike-app.styles.ts';
import '../../table/stock-order.ts';
import '../../table/klondike-table.ts';
import type { KlondikeTable } from '../../table/klondike-table.ts';
import type { Appearance } from '../../table/table-view.ts';
import type { AppView, Notice } from '../app-view.ts';

/** The whole screen: the table between its figures and its buttons. Tab reaches the table first. */
@customElement('klondike-app')
@localized()
export class KlondikeApp extends LitElement {
  @property({ attribute: false }) view?: AppView;
  @property({ attribute: false }) appearance?: Appearance;
  @property({ attribute: false }) seconds = 0;
  @property({ attribute: false }) actions: readonly Action[] = [];

  static override styles = [baseStyles, dockStyles, appStyles];

  private hadFocus = false;

  get table(): KlondikeTable | null {
    return this.renderRoot.querySelector('klondike-table');
  }

  /**
   * Cards come first: a change to the table goes straight to it, and the rest follows its paint. A
   * tick of the clock goes straight to the figures. It waits out a drag, which then needs no layout.
   */
  override shouldUpdate(changed: PropertyValues): boolean {
    const { table, view } = this;
    // Where no tap waits, as in Finish it, one frame for both is cheaper than two.
    if (
      table?.scene &&
      view?.table.isInPlay &&
      view.table !== table.view &&
      !changed.has('appearance')
    ) {
      table.view = view.table;
      afterPaint(() => this.requestUpdate());
      return false;
    }
    const figures = this.renderRoot.querySelector('game-figures');
    if (figures && !table?.isDragging) figures.seconds = this.seconds;
    return !(figures && changed.size === 1 && changed.has('seconds'));
  }

  override willUpdate(): void {
    this.hadFocus = document.activeElement === this;
  }

  /** A notice's button goes away when it is pressed. The table then takes the focus. */
  override updated(): void {
    if (this.hadFocus && document.activeElement !== this) this.table?.focus();
  }

  private notice({ text, buttons: actions = [] }: Notice, canDismiss: boolean): TemplateResult {
    const buttons = actions.map(
      (action) => html`<button @click=${() => press(this, action)}>${action.label()}</button>`,
    );
    return html`<div class="plate notice">
      <p>${text()}</p>
      <div class="ways" ?hidden=${buttons.length === 0}>${buttons}</div>
      <button
        class="dismiss"
        ?hidden=${!canDismiss}
        aria-label=${DISMISS.label()}
        @click=${() => press(this, DISMISS)}
      >
        ${icon(DISMISS.icon)}
      </button>
    </div>`;
  }

  private stockOrder({ open, position }: AppView['table']): TemplateResult | typeof nothing {
    const hasCards = position.stock.length + position.waste.length > 0;
    if (!open || !hasCards) return nothing;
    return html`<stock-order .position=${position} .appearance=${this.appearance}></stock-order>`;
  }

  private dock({ playhead, notice, canDismiss, canFinish }: AppView): unknown {
    if (playhead) return playhead.timeline.controls(playhead);
    const finishButton = html`<button class="plate finish" @click=${() => press(this, FINISH)}>
      ${icon(FINISH.icon)}${FINISH.label()}
    </button>`;
    return html`${notice ? this.notice(notice, canDismiss) : nothing}${canFinish ? finishButton : nothing}`;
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
        <klondike-table
          class=${view.isCovered ? 'covered' : ''}
          .view=${view.table}
          .appearance=${appearance}
        >
          ${this.dock(view)}${this.stockOrder(view.table)}
        </klondike-table>
      </main>
      <action-bar .actions=${this.actions} .disabled=${view.disabled}></action-bar>
      <header>
        <game-figures
          .figures=${view.figures}
          .settings=${settings}
          .seconds=${this.seconds}
          .canPause=${!view.disabled.includes(PAUSE)}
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
