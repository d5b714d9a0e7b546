import { localized, msg } from '@lit/localize';
import { css, html, LitElement, render, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PILES, type PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { baseStyles } from '../ui/base-styles.ts';
import { afterPaint } from '../ui/on-demand.ts';
import { sideStyles } from './cards/show-side.ts';
import { CardPictures } from './card-pictures.ts';
import { CardPile } from './card-pile.ts';
import type { Cursor } from './cursor.ts';
import { Gestures } from './gestures.ts';
import { Glows, glowsOf, glowStyles } from './glows.ts';
import type { Room } from './layout.ts';
import { shake } from './motion.ts';
import { pictureStyles } from './picture.ts';
import { isMovable, sceneOf, type Scene } from './scene.ts';
import { slots, slotStyles } from './slots.ts';
import type { Appearance, TableView } from './table-view.ts';

/** Cards that move by themselves come thick and fast, so their buttons wait for a pause this long. */
const LULL_MS = 200;

/**
 * The thirteen piles, laid out to fit. Its children are its dock, which floats at the foot of the
 * felt. Before a paint it only moves pictures and glows. The piles' names and buttons, the stock's
 * count, and the faces that were covered or uncovered follow just after.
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
  @state() private room?: Room;

  /** The table as it is drawn now. */
  scene?: Scene;
  cursor: Cursor = { pile: 'stock' };
  /** Lies over the cards, for whatever is drawn there for a moment. */
  readonly overlay = Object.assign(document.createElement('div'), { className: 'overlay' });
  private connection?: AbortController;
  private readonly piles = document.createElement('div');
  private readonly slots = document.createElement('div');
  private readonly pictures = new CardPictures();
  private readonly glows = new Glows();
  private readonly gestures: Gestures = new Gestures(this, this.pictures);
  private readonly resizes = new ResizeObserver(() => this.measure());
  /** Whether the piles have yet to hear of the scene. */
  private isAhead = false;
  private lull?: ReturnType<typeof setTimeout>;

  static override styles = [
    baseStyles,
    sideStyles,
    slotStyles,
    pictureStyles,
    glowStyles,
    css`
      :host {
        position: relative;
        display: block;
        contain: size layout;
        z-index: 1;
      }
      .felt {
        position: absolute;
        inset: 0;
        z-index: 0;
        touch-action: pinch-zoom;
      }
      /* It lies under the piles, so that a hit test ends before it comes to any picture. */
      .drawn {
        position: absolute;
        inset: 0;
        z-index: -1;
        pointer-events: none;
      }
      .overlay {
        display: contents;
        forced-color-adjust: none;
      }
      /* However large its text, the dock leaves the cards most of the height. */
      slot {
        position: absolute;
        inset: auto 8px 0;
        display: flex;
        flex-direction: column;
        align-items: center;
        max-height: var(--dock-share, 42%);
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
    return this.gestures.drag !== undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    const { signal } = (this.connection = new AbortController());
    addEventListener('blur', () => this.cancelPress(), { signal });
    document.addEventListener('visibilitychange', () => this.cancelPress(), { signal });
    // A key must find the buttons as the cards lie, however soon it comes.
    addEventListener('keydown', this.catchUp, { signal, capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.connection?.abort();
  }

  pile(id: PileId): CardPile {
    this.catchUp();
    return this.piles.children[PILES.indexOf(id)] as CardPile;
  }

  override focus(): void {
    if (this.scene) this.pile(this.cursor.pile).focus();
  }

  focusOn(cursor: Cursor): void {
    this.cursor = cursor;
    this.isAhead = true;
    this.focus();
  }

  /** Takes the cursor to a card or pile. The tab stop joins it at the next update. */
  follow({ pile, card }: Tap): void {
    const { scene } = this;
    const isBeneath = scene && isMovable(scene, card) && scene.spots.get(card)?.depth !== 0;
    this.cursor = { pile, card: isBeneath ? card : undefined };
  }

  cancelPress(): void {
    this.gestures.cancel();
  }

  private measure(): void {
    const reserved = this.renderRoot.querySelector('slot')?.offsetHeight ?? 0;
    const room = { width: this.clientWidth, height: this.clientHeight, reserved };
    if (room.width > 0 && JSON.stringify(room) !== JSON.stringify(this.room)) this.room = room;
  }

  override willUpdate(changed: PropertyValues): void {
    const { view, appearance, room, scene } = this;
    if (!view || !appearance || !room || changed.size === 0) return;
    if (view.position !== scene?.view.position) this.cursor = { pile: this.cursor.pile };
    const was = changed.get('room') as Room | undefined;
    const isResized = was && (was.width !== room.width || was.height !== room.height);
    if (isResized || changed.has('appearance')) this.cancelPress();
    const isSameRoom = changed.size === 1 && changed.has('view');
    this.scene = sceneOf(view, appearance, room, isSameRoom ? scene : undefined);
    if (view.position !== scene?.view.position) this.gestures.review();
  }

  /** The room is read as soon as the bars round it are drawn, so that the first paint has its cards. */
  override firstUpdated(): void {
    this.resizes.observe(this.renderRoot.querySelector('slot') as Element);
    queueMicrotask(() => this.measure());
  }

  override updated(changed: PropertyValues): void {
    const { scene } = this;
    if (!scene) return;
    const was = (changed.get('view') as TableView | undefined) ?? scene.view;
    const { position, refusal } = scene.view;
    if (changed.has('room') || changed.has('appearance')) render(slots(scene), this.slots);
    this.pictures.show(scene);
    this.glows.show(scene, glowsOf(scene, this.gestures.drag), position !== was.position);
    if (refusal && refusal !== was.refusal && refusal.card === undefined)
      shake(this.renderRoot.querySelector('.slot') as Element, scene);
    clearTimeout(this.lull);
    if (scene.view.isInPlay) afterPaint(this.catchUp);
    else {
      this.pictures.touchUp();
      this.lull = setTimeout(this.catchUp, LULL_MS);
    }
    this.isAhead = true;
  }

  /** Whoever waits for an update gets the piles' buttons with it. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    this.catchUp();
    return isDone;
  }

  /** Does all that a scene's paint need not wait for. */
  private readonly catchUp = (): void => {
    const { scene, piles } = this;
    if (!scene || !this.isAhead) return;
    this.isAhead = false;
    const hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (!piles.firstChild)
      piles.append(...PILES.map((pile) => Object.assign(new CardPile(), { pile })));
    for (const pile of piles.children as Iterable<CardPile>) pile.show(scene, this.cursor);
    if (hadFocus) this.focus();
    render(slots(scene), this.slots);
    this.pictures.touchUp();
  };

  private onFocus(event: FocusEvent): void {
    const { pile, card } = this.cursor;
    this.follow((event.target as CardPile).tapOf(event));
    if (pile !== this.cursor.pile || card !== this.cursor.card) this.requestUpdate();
  }

  override render(): TemplateResult {
    const { scene } = this;
    const { width = 320, bottom = 0 } = scene?.layout.dock ?? {};
    return html`<div
        class="felt"
        role="application"
        aria-label=${msg('Card table. Press ? for the keys.')}
        .style=${`--card:${scene?.layout.card.width ?? 0}px`}
        @focusin=${this.onFocus}
      >
        <div class="drawn" aria-hidden="true">
          ${this.slots}${this.pictures.element}${this.glows.element}${this.overlay}
        </div>
        ${this.piles}
      </div>
      <slot .style=${`max-width:min(44rem,${width}px);bottom:${bottom}px`}></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
