import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PILES, type PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { sideStyles } from './cards/show-side.ts';
import { CardPictures } from './card-pictures.ts';
import { pileView, type CardPile } from './card-pile.ts';
import type { Cursor } from './cursor.ts';
import { Gestures } from './gestures.ts';
import type { Room } from './layout.ts';
import { pictureStyles } from './picture.ts';
import { sceneOf, type Scene } from './scene.ts';
import type { Appearance, TableView } from './table-view.ts';

/**
 * The thirteen piles, laid out to fit. Its children are its dock: they sit below the columns, and
 * the cards keep clear of them.
 *
 * @fires pile-tap - A pile, or a face-up card in it, was tapped.
 * @fires card-drop - A card was dragged to a column or a foundation.
 * @fires card-send - A card was right-clicked.
 * @fires felt-tap - The felt was tapped, or a dragged card was put back.
 * @fires felt-send - The felt was right-clicked or double-tapped.
 */
@customElement('klondike-table')
@localized()
export class KlondikeTable extends LitElement {
  @property({ attribute: false }) view?: TableView;
  @property({ attribute: false }) appearance?: Appearance;
  @state() private room: Room = { width: 0, height: 0, reserved: 0 };

  /** The table as it is drawn now. */
  scene?: Scene;
  cursor: Cursor = { pile: 'stock' };
  private wantsFocus = false;
  private connection?: AbortController;
  private readonly piles: Partial<Record<PileId, CardPile>> = {};
  private readonly pictures = new CardPictures();
  private readonly gestures: Gestures = new Gestures(this, this.pictures);
  private readonly resizes = new ResizeObserver(() => this.measure());

  static override styles = [
    sideStyles,
    pictureStyles,
    css`
      :host {
        position: relative;
        display: block;
        contain: size layout;
        z-index: 1;
      }
      .felt {
        --edge: max(3px, var(--card) * 0.035);
        position: absolute;
        inset: 0;
        z-index: 0;
        touch-action: pinch-zoom;
      }
      /* However large its text, the dock leaves the cards most of the height. */
      slot {
        position: absolute;
        inset: auto 8px 0;
        display: flex;
        flex-direction: column;
        align-items: center;
        max-height: 42%;
        margin: auto;
        pointer-events: none;
      }
      ::slotted(*) {
        min-height: 0;
        margin-bottom: 8px !important;
      }
    `,
  ];

  get isDragging(): boolean {
    return this.gestures.dragged !== undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    const { signal } = (this.connection = new AbortController());
    addEventListener('blur', () => this.cancelPress(), { signal });
    document.addEventListener('visibilitychange', () => this.cancelPress(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.connection?.abort();
  }

  override focus(): void {
    if (this.scene) this.pile(this.cursor.pile).focus();
  }

  focusOn(cursor: Cursor): void {
    this.cursor = cursor;
    this.wantsFocus = true;
    this.requestUpdate();
  }

  /** Takes the cursor to a card or pile. The tab stop joins it at the next update. */
  follow({ pile, card }: Tap): void {
    const isBeneath = card !== undefined && this.scene?.spots.get(card)?.depth !== 0;
    this.cursor = { pile, card: isBeneath && this.view?.targets.has(card) ? card : undefined };
  }

  cancelPress(): void {
    this.gestures.cancel();
  }

  private measure(): void {
    const reserved = this.renderRoot.querySelector('slot')?.offsetHeight ?? 0;
    const room = { width: this.clientWidth, height: this.clientHeight, reserved };
    if (JSON.stringify(room) !== JSON.stringify(this.room)) this.room = room;
  }

  private readonly pile = (id: PileId): CardPile =>
    (this.piles[id] ??= this.renderRoot.querySelector(`[pile="${id}"]`) as CardPile);

  override willUpdate(changed: PropertyValues): void {
    const { view, appearance, room, scene } = this;
    this.wantsFocus ||= Boolean(this.shadowRoot?.activeElement);
    if (!view || !appearance || room.width === 0 || changed.size === 0) return;
    const hasMoved = view.position !== scene?.view.position;
    if (hasMoved) this.cursor = { pile: this.cursor.pile };
    const was = changed.get('room') as Room | undefined;
    const isResized = was && (was.width !== room.width || was.height !== room.height);
    if (hasMoved || isResized || changed.has('appearance')) this.cancelPress();
    const isLaidOut = !hasMoved && view.open === scene.view.open && changed.size === 1;
    this.scene =
      isLaidOut && changed.has('view')
        ? { ...scene, view }
        : sceneOf(view, appearance, room, this.pile);
  }

  override firstUpdated(): void {
    this.resizes.observe(this.renderRoot.querySelector('slot') as Element);
  }

  override updated(): void {
    if (!this.scene) return;
    this.pictures.show(this.scene);
    if (this.wantsFocus) this.focus();
    this.wantsFocus = false;
  }

  private onFocus(event: FocusEvent): void {
    const { pile, card } = this.cursor;
    this.follow((event.target as CardPile).tapOf(event));
    if (pile !== this.cursor.pile || card !== this.cursor.card) this.requestUpdate();
  }

  override render(): TemplateResult {
    const { scene, cursor, gestures } = this;
    const { width = 320, bottom = 0 } = scene?.layout.dock ?? {};
    const piles =
      scene &&
      PILES.map(
        (pile) =>
          html`<card-pile
            pile=${pile}
            .view=${pileView(scene, pile, cursor, gestures.dragged)}
          ></card-pile>`,
      );
    return html`<div
        class="felt"
        role="application"
        aria-label=${msg('Card table. Press ? for the keys.')}
        .style=${`--card:${scene?.layout.card.width ?? 0}px`}
        @focusin=${this.onFocus}
      >
        ${piles ?? nothing}${this.pictures.element}
      </div>
      <slot .style=${`max-width:min(44rem,${width}px);bottom:${bottom}px`}></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
