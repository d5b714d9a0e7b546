import { localized } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cardCode, type Card } from '../../engine/cards.ts';
import type { PileId } from '../../engine/position.ts';
import { cardName } from '../../text/cards.ts';
import { baseStyles } from '../base-styles.ts';
import type { CardLook } from '../cards/look.ts';
import '../cards/playing-card.ts';
import { suitPath } from '../cards/glyphs.ts';
import { icon, ICONS } from '../commands.ts';
import { emit } from '../events.ts';
import { pileStyles } from './card-pile.styles.ts';
import type { Box } from './layout.ts';
import type { CardView, PileView } from './pile-view.ts';

const MARKS = {
  recycle: ICONS.cycle,
  spent: 'M12 4a8 8 0 1 0 .01 0M6.5 6.5l11 11',
  ace: 'M6 20l6-16 6 16M8.3 14.5h7.4',
};

const placed = ({ x, y, width, height }: Box): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

function markPicture(mark: PileView['mark']): TemplateResult | typeof nothing {
  if (typeof mark !== 'number') return mark ? icon(MARKS[mark]) : nothing;
  return html`<svg class="suit" viewBox="-51 -51 102 102" aria-hidden="true">
    <path d=${suitPath(mark)} />
  </svg>`;
}

/**
 * One pile. A face-up card is a button as large as its uncovered part; the picture overflows it
 * and takes no taps, so a card can be tapped where it belongs even while it flies there.
 *
 * @attr pile - `stock`, `waste`, `foundation-1` to `foundation-4`, or `column-1` to `column-7`.
 * @fires pile-tap - The pile, or a face-up card in it, was tapped.
 */
@customElement('card-pile')
@localized()
export class CardPile extends LitElement {
  @property({ reflect: true }) pile: PileId = 'stock';
  /** A move changes two piles at most, and the others are not drawn again. */
  @property({
    attribute: false,
    hasChanged: (now, was) => JSON.stringify(now) !== JSON.stringify(was),
  })
  view?: PileView;
  @property({ attribute: false }) look?: CardLook;
  /** Set on the pile that holds the table's one tab stop: a card, or else its top card or slot. */
  @property({ attribute: false }) tabStop?: { readonly card?: Card };

  static override styles = [baseStyles, pileStyles];

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      emit(this, 'pile-tap', { pile: this.pile, card: this.cardOf(event) });
    });
  }

  /** The elements of the cards, from the bottom up, as they are once any change is drawn. */
  get cardElements(): HTMLElement[] {
    this.performUpdate();
    return [...this.renderRoot.querySelectorAll<HTMLElement>('.card')];
  }

  /** The face-up card that an event came from. */
  cardOf(event: Event): Card | undefined {
    const path = event.composedPath();
    return this.view?.cards[this.cardElements.findIndex((card) => path.includes(card))]?.card;
  }

  override focus(): void {
    this.performUpdate();
    this.renderRoot
      .querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')
      ?.focus({ preventScroll: true });
  }

  override willUpdate(): void {
    if (!this.view) return;
    this.setAttribute('role', 'group');
    this.setAttribute('aria-label', this.view.label);
    this.style.cssText = placed(this.view.box);
  }

  private card(view: CardView, isTabStop: boolean): TemplateResult {
    const { card, lifted, stacked, tone } = view;
    const classes = ['card', stacked && 'stacked', lifted && 'lifted', tone].filter(Boolean);
    const picture = html`<playing-card
      .blank=${view.unseen}
      .card=${card}
      .look=${this.look}
      .fanned=${view.fanned}
    ></playing-card>`;
    if (card === undefined) {
      return html`<div class=${classes.join(' ')} .style=${placed(view.exposed)}>${picture}</div>`;
    }
    return html`<button
      class=${classes.join(' ')}
      .style=${placed(view.exposed)}
      data-card=${cardCode(card)}
      tabindex=${isTabStop ? 0 : -1}
      aria-label=${cardName(card)}
      aria-pressed=${lifted}
      aria-disabled=${!view.movable}
      aria-hidden=${view.buried || nothing}
    >
      ${picture}
    </button>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.view) return nothing;
    const { cards, label, mark, tone } = this.view;
    const { tabStop } = this;
    const stopCard = tabStop && (tabStop.card ?? cards.at(-1)?.card);
    const isStock = this.pile === 'stock';
    const slot =
      isStock || cards.length === 0
        ? html`<button class="slot" tabindex=${tabStop ? 0 : -1} aria-label=${label}>
            ${markPicture(mark)}
          </button>`
        : html`<div class="slot">${markPicture(mark)}</div>`;
    const count = html`<span class="count" aria-hidden="true">${cards.length}</span>`;
    return html`${slot}${cards.map((view) => this.card(view, view.card === stopCard))}
      ${isStock && cards.length > 0 ? count : nothing}
      <div class="ring ${tone ?? ''}"></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-pile': CardPile;
  }
}
