import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cardCode, type Card, type Suit } from '../engine/cards.ts';
import { canTurn } from '../engine/moves.ts';
import { FIXED_SUITS, isFoundation, pileIndex, pileOf } from '../engine/position.ts';
import type { PileId, Position } from '../engine/position.ts';
import type { Tap } from '../engine/tapping.ts';
import { cardName } from '../text/cards.ts';
import { describePile } from '../text/piles.ts';
import { baseStyles } from '../ui/base-styles.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { suitPath } from './cards/glyphs.ts';
import { emit } from '../ui/events.ts';
import { pileStyles } from './card-pile.styles.ts';
import { isSamePoint, pileBox, type Box, type Point } from './layout.ts';
import type { Scene } from './scene.ts';
import type { Highlight } from './table-view.ts';

const SYMBOLS = {
  recycle: ICONS.cycle,
  spent: 'M12 4a8 8 0 1 0 .01 0M6.5 6.5l11 11',
  ace: 'M6 20l6-16 6 16M8.3 14.5h7.4',
};

/** All that one `<card-pile>` shows. */
interface PileView extends Box {
  readonly label: string;
  /** Only a count, so that the page holds no trace of what they are. */
  readonly faceDown: number;
  readonly faceUp: readonly Card[];
  /** The corner of each card, from the bottom up. */
  readonly points: readonly Point[];
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** How many cards, from the top, can be picked up. */
  readonly movable: number;
  readonly lifted?: Card;
  readonly highlight?: Highlight;
  /** What the empty slot shows. */
  readonly symbol?: keyof typeof SYMBOLS | Suit;
  readonly ring?: Highlight['tone'] | 'target' | 'last';
  /** Set on the pile that holds the table's one tab stop. */
  readonly tabStop?: Card | 'slot';
}

function symbolOf(position: Position, pile: PileId): PileView['symbol'] {
  if (pile === 'stock') return canTurn(position) ? 'recycle' : 'spent';
  if (!isFoundation(pile)) return undefined;
  return position.rules.foundations === 'fixed' ? FIXED_SUITS[pileIndex(pile)] : 'ace';
}

function ringOf({ view, settings }: Scene, pile: PileId, held?: Card): PileView['ring'] {
  const { highlights, targets, lastMove } = view;
  const tone = highlights?.find((each) => each.pile === pile)?.tone;
  const places: readonly PileId[] = (held !== undefined && targets.get(held)) || [];
  if (tone) return tone;
  if (settings.showTargets && places.includes(pile)) return 'target';
  return lastMove?.kind === 'card' && lastMove.from === pile ? 'last' : undefined;
}

export function pileView(scene: Scene, pile: PileId, cursor: Tap, dragged?: Card): PileView {
  const { position, targets, lifted, highlights, open } = scene.view;
  const { down, up } = pileOf(position, pile);
  const isHere = (card: Card | undefined): boolean => card !== undefined && up.includes(card);
  return {
    ...pileBox(scene.layout, pile),
    label: describePile(position, pile, open),
    faceDown: down.length,
    faceUp: up,
    points: scene.layout.piles[pile].cards,
    cardWidth: scene.layout.card.width,
    cardHeight: scene.layout.card.height,
    movable: up.filter((card) => targets.has(card)).length,
    lifted: isHere(lifted) ? lifted : undefined,
    highlight: highlights?.find(({ card }) => isHere(card)),
    symbol: symbolOf(position, pile),
    ring: ringOf(scene, pile, dragged ?? lifted),
    tabStop: cursor.pile === pile ? (cursor.card ?? up.at(-1) ?? 'slot') : undefined,
  };
}

/** A move changes two piles or so, and the others are left alone. */
function differ(now: PileView, was: PileView | undefined): boolean {
  if (!was || now.points.some((point, at) => !isSamePoint(point, was.points[at]))) return true;
  if (now.faceUp.length !== was.faceUp.length) return true;
  if (now.faceUp.some((card, at) => card !== was.faceUp[at])) return true;
  return (Object.keys(now) as (keyof PileView)[]).some(
    (name) => !Array.isArray(now[name]) && now[name] !== was[name],
  );
}

const placed = ({ x, y, width, height }: Box): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

function symbolPicture(symbol: PileView['symbol']): TemplateResult | typeof nothing {
  if (typeof symbol !== 'number') return symbol ? icon(SYMBOLS[symbol]) : nothing;
  return html`<svg class="suit" viewBox="-51 -51 102 102" aria-hidden="true">
    <path d=${suitPath(symbol)} />
  </svg>`;
}

/** A face-up card is an unpainted button, as large as the part that no other card covers. */
function cardButton(view: PileView, card: Card, at: number): TemplateResult {
  const { faceUp, faceDown, points, lifted, highlight } = view;
  const [point, above] = [points[faceDown + at], points.at(faceDown + at + 1)];
  const exposed = {
    x: point.x - view.x,
    y: point.y - view.y,
    width: (above && above.x - point.x) || view.cardWidth,
    height: (above && above.y - point.y) || view.cardHeight,
  };
  return html`<button
    class="card ${highlight?.card === card ? highlight.tone : ''}"
    .style=${placed(exposed)}
    data-card=${cardCode(card)}
    tabindex=${view.tabStop === card ? 0 : -1}
    aria-label=${cardName(card)}
    aria-pressed=${lifted !== undefined && at >= faceUp.indexOf(lifted)}
    aria-disabled=${faceUp.length - at > view.movable}
    aria-hidden=${isSamePoint(point, above) || nothing}
  ></button>`;
}

/**
 * One pile: its slot, its marks, and a button for each face-up card. The pictures lie in a layer
 * of their own, so a card can be tapped where it belongs even while it flies there.
 *
 * @attr pile - `stock`, `waste`, `foundation-1` to `foundation-4`, or `column-1` to `column-7`.
 * @fires pile-tap - The pile, or a face-up card in it, was clicked by a key or a screen reader.
 */
@customElement('card-pile')
export class CardPile extends LitElement {
  @property() pile: PileId = 'stock';
  @property({ attribute: false, hasChanged: differ }) view?: PileView;

  static override styles = [baseStyles, pileStyles];

  constructor() {
    super();
    this.addEventListener('click', (event) => emit(this, 'pile-tap', this.tapOf(event)));
  }

  /** This pile, and the face-up card that an event came from. */
  tapOf(event: Event): Tap {
    const code = (event.composedPath()[0] as HTMLElement).dataset.card;
    return { pile: this.pile, card: this.view?.faceUp.find((card) => cardCode(card) === code) };
  }

  override focus(): void {
    this.performUpdate();
    this.renderRoot
      .querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')
      ?.focus({ preventScroll: true });
  }

  override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (!view) return nothing;
    const { faceDown, faceUp, label, ring = '' } = view;
    const symbol = symbolPicture(view.symbol);
    const slot =
      faceUp.length === 0
        ? html`<button class="slot" tabindex=${view.tabStop ? 0 : -1} aria-label=${label}>
            ${symbol}
          </button>`
        : html`<div class="slot">${symbol}</div>`;
    const count = html`<span class="count" aria-hidden="true">${faceDown}</span>`;
    return html`${slot}${faceUp.map((card, at) => cardButton(view, card, at))}
      <div class="ring ${ring}"></div>
      ${this.pile === 'stock' && faceDown > 0 ? count : nothing}`;
  }

  override updated(changed: Map<PropertyKey, unknown>): void {
    const [{ view }, was] = [this, changed.get('view') as PileView | undefined];
    if (!view) return;
    if (!was) this.setAttribute('role', 'group');
    if (view.label !== was?.label) this.setAttribute('aria-label', view.label);
    if (view.faceDown !== was?.faceDown) this.dataset.faceDown = String(view.faceDown);
    if (!was || placed(view) !== placed(was)) this.style.cssText = placed(view);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-pile': CardPile;
  }
}
