import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cardCode, parseCard, type Card } from '../engine/cards.ts';
import type { PileId } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { cardName } from '../text/cards.ts';
import { describePile } from '../text/piles.ts';
import { baseStyles } from '../ui/base-styles.ts';
import { emit } from '../ui/events.ts';
import type { Cursor } from './cursor.ts';
import { isSamePoint, type Box } from './layout.ts';
import { isMovable, pileBox, runOf, type Scene, type Spot } from './scene.ts';

const placed = ({ x, y, width, height }: Box): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

function labelOf({ view }: Scene, pile: PileId): string {
  const { position, open, recycleCost: points } = view;
  const label = describePile(position, pile, open);
  return pile === 'stock' && points > 0 ? `${label}, ${msg(str`costs ${points} points`)}` : label;
}

/**
 * One pile, for keys, screen readers and scripts: its name, and an unpainted button for each
 * face-up card. It draws nothing but the focus, so the table tells it of a scene after the paint.
 *
 * @attr pile - `stock`, `waste`, `foundation-1` to `foundation-4`, or `column-1` to `column-7`.
 * @fires pile-tap - The pile, or a face-up card in it, was clicked by a key or a screen reader.
 */
@customElement('card-pile')
export class CardPile extends LitElement {
  @property({ reflect: true }) pile: PileId = 'stock';

  private scene?: Scene;
  private label = '';
  /** Set on the pile that holds the table's one tab stop. */
  private tabStop?: Card | 'slot';
  /** All that decides what it holds. */
  private shown: readonly unknown[] = [];

  static override styles = [
    baseStyles,
    css`
      :host,
      button {
        position: absolute;
      }
      button {
        touch-action: none;
        outline: none !important;
      }
      .slot {
        inset: 0;
      }
      [aria-disabled='true'] {
        cursor: default;
      }
      :focus-visible::after {
        content: '';
        position: absolute;
        inset: -4px;
        z-index: 1;
        border: 3px solid #fff;
        border-radius: calc(var(--card) * 0.08 + 4px);
        box-shadow:
          0 0 0 2px #000,
          inset 0 0 0 2px #000;
        pointer-events: none;
      }
      /* Round the stock's count, and not through it. */
      :host([pile='stock']) :focus-visible::after {
        bottom: -13px;
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('click', (event) => emit(this, 'pile-tap', this.tapOf(event)));
  }

  /** This pile, and the face-up card that an event came from. */
  tapOf(event: Event): Tap {
    const { card = '' } = (event.composedPath()[0] as HTMLElement).dataset;
    return { pile: this.pile, card: parseCard(card) };
  }

  /** Takes up a scene at once. A move changes two piles or so, and the others are left alone. */
  show(scene: Scene, cursor: Cursor): void {
    const { pile } = this;
    const spots = scene.piles[pile];
    const top = spots.at(-1);
    this.scene = scene;
    this.label = labelOf(scene, pile);
    this.tabStop =
      cursor.pile === pile ? (cursor.card ?? (top?.faceUp ? top.card : 'slot')) : undefined;
    const lifted = runOf(scene, scene.view.lifted).find((spot) => spot.pile === pile);
    const shown = [spots, this.label, this.tabStop, lifted, scene.view.isInPlay];
    if (shown.every((part, at) => part === this.shown[at])) return;
    this.shown = shown;
    this.setAttribute('role', 'group');
    this.setAttribute('aria-label', this.label);
    // Only a count, so that the page holds no trace of what they are.
    this.dataset.faceDown = String(spots.filter(({ faceUp }) => !faceUp).length);
    this.style.cssText = placed(pileBox(scene, pile));
    this.requestUpdate();
    this.performUpdate();
  }

  override focus(): void {
    this.renderRoot
      .querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')
      ?.focus({ preventScroll: true });
  }

  /** A button as large as the part of the card that no other covers. */
  private button(scene: Scene, spot: Spot): TemplateResult {
    const { card, x, y, index } = spot;
    const [corner, above] = [pileBox(scene, this.pile), scene.piles[this.pile].at(index + 1)];
    const exposed = {
      x: x - corner.x,
      y: y - corner.y,
      width: (above && above.x - x) || scene.layout.card.width,
      height: (above && above.y - y) || scene.layout.card.height,
    };
    return html`<button
      class="card"
      .style=${placed(exposed)}
      data-card=${cardCode(card)}
      tabindex=${this.tabStop === card ? 0 : -1}
      aria-label=${cardName(card)}
      aria-pressed=${runOf(scene, scene.view.lifted).includes(spot)}
      aria-disabled=${!isMovable(scene, card)}
      aria-hidden=${isSamePoint(spot, above) || nothing}
    ></button>`;
  }

  override render(): unknown {
    const { scene, label, tabStop } = this;
    if (!scene) return nothing;
    const faceUp = scene.piles[this.pile].filter((spot) => spot.faceUp);
    if (faceUp.length > 0) return faceUp.map((spot) => this.button(scene, spot));
    return html`<button class="slot" tabindex=${tabStop ? 0 : -1} aria-label=${label}></button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-pile': CardPile;
  }
}
