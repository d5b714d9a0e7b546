import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PILES, type PileId } from '../../engine/position.ts';
import { indexSize, lookFor } from '../cards/look.ts';
import { emit } from '../events.ts';
import type { Appearance, TableView } from '../view.ts';
import './card-pile.ts';
import type { CardPile } from './card-pile.ts';
import { Dragging } from './dragging.ts';
import { handleKey, type Cursor } from './keys.ts';
import { layOut, usualCardWidth } from './layout.ts';
import { animateChange, animateDeal, shake } from './motion.ts';
import { pileView } from './pile-view.ts';
import { spotsOf, type Scene } from './scene.ts';

/**
 * The thirteen piles, laid out to fit. Its children sit at its foot, and the cards keep clear.
 *
 * @fires pile-tap - A pile, or a face-up card in it, was tapped.
 * @fires card-drop - A card was dragged to a pile that takes it.
 * @fires felt-tap - The felt was tapped, or Escape pressed.
 */
@customElement('klondike-table')
@localized()
export class KlondikeTable extends LitElement {
  @property({ attribute: false }) view?: TableView;
  @property({ attribute: false }) appearance?: Appearance;
  @state() private room = { width: 0, height: 0, reserved: 0 };
  @state() private cursor: Cursor = { pile: 'stock' };

  /** The table as it is drawn now. */
  scene?: Scene;
  private drawn?: Scene;
  private hadFocus = false;
  private readonly dragging = new Dragging(this, () => this.scene);
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly cancelDrag = (): void => this.dragging.cancel();

  static override styles = css`
    :host {
      position: relative;
      display: block;
    }
    .felt {
      position: absolute;
      inset: 0;
      z-index: 1;
      touch-action: pinch-zoom;
    }
    slot {
      position: absolute;
      inset: auto 8px 0;
      z-index: 1;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      margin: auto;
      pointer-events: none;
    }
    ::slotted(*) {
      margin-bottom: 8px !important;
    }
  `;

  get isDragging(): boolean {
    return this.dragging.isActive;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    addEventListener('blur', this.cancelDrag);
    document.addEventListener('visibilitychange', this.cancelDrag);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    removeEventListener('blur', this.cancelDrag);
    document.removeEventListener('visibilitychange', this.cancelDrag);
  }

  override focus(): void {
    this.scene?.pile(this.cursor.pile).focus();
  }

  private measure(): void {
    const reserved = this.renderRoot.querySelector('slot')?.offsetHeight ?? 0;
    const room = { width: this.clientWidth, height: this.clientHeight, reserved };
    if (JSON.stringify(room) !== JSON.stringify(this.room)) this.room = room;
  }

  private pile(id: PileId): CardPile {
    return this.renderRoot.querySelector(`[pile="${id}"]`) as CardPile;
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    const { view, appearance, room, scene } = this;
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    const isOnlyCursor = changed.size === 1 && changed.has('cursor');
    if (!view || !appearance || room.width === 0 || isOnlyCursor) return;
    const { settings, reducedMotion } = appearance;
    const hasMoved = view.position !== scene?.view.position;
    if (hasMoved) this.cursor = { pile: this.cursor.pile };
    if (hasMoved || changed.has('room') || changed.has('appearance')) this.dragging.cancel();
    const look = lookFor(settings, usualCardWidth(room));
    const frame = { ...room, leftHanded: settings.leftHanded };
    const layout = layOut(view.position, frame, indexSize(look.face));
    const spots = spotsOf(view.position, layout);
    this.scene = { view, layout, look, spots, reducedMotion, pile: (id) => this.pile(id) };
  }

  override firstUpdated(): void {
    this.resizes.observe(this.renderRoot.querySelector('slot') as Element);
  }

  override updated(): void {
    const { scene, drawn } = this;
    this.drawn = scene;
    if (!scene || !drawn) return;
    const { position, dealKey, refusal } = scene.view;
    if (dealKey !== drawn.view.dealKey) animateDeal(scene);
    else if (position !== drawn.view.position) {
      animateChange(new Map([...drawn.spots, ...this.dragging.dropped]), scene);
    }
    if (refusal && refusal !== drawn.view.refusal) shake(scene, refusal.card);
    if (this.hadFocus) this.focus();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.dragging.cancel();
    this.cursor = (this.scene && handleKey(event, this, this.scene, this.cursor)) ?? this.cursor;
  }

  /** The cursor follows the focus, and a tap too, as Safari focuses no button that is tapped. */
  private follow(event: Event): void {
    const element = event.currentTarget as CardPile;
    const card = element.cardOf(event);
    const isBeneath = card !== undefined && this.scene?.spots.get(card)?.depth !== 0;
    const cursor = {
      pile: element.pile,
      card: isBeneath && this.view?.targets.has(card) ? card : undefined,
    };
    if (cursor.pile !== this.cursor.pile || cursor.card !== this.cursor.card) this.cursor = cursor;
  }

  private onFeltClick(event: MouseEvent): void {
    if (event.target === event.currentTarget) emit(this, 'felt-tap', null);
  }

  private piles({ view, layout, look }: Scene): TemplateResult[] {
    return PILES.map(
      (pile) =>
        html`<card-pile
          pile=${pile}
          .view=${pileView(view, layout, pile)}
          .look=${look}
          .tabStop=${pile === this.cursor.pile ? this.cursor : undefined}
          @focusin=${this.follow}
          @click=${{ handleEvent: (event: Event) => this.follow(event), capture: true }}
        ></card-pile>`,
    );
  }

  override render(): TemplateResult {
    const { scene } = this;
    return html`<div
        class="felt"
        role="application"
        aria-label=${msg('Card table. Press ? for the keys.')}
        .style=${`--card:${scene?.layout.card.width ?? 0}px`}
        @keydown=${this.onKey}
        @click=${this.onFeltClick}
      >
        ${scene ? this.piles(scene) : nothing}
      </div>
      <slot .style=${`max-width:min(44rem,${scene?.layout.span ?? 320}px)`}></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
