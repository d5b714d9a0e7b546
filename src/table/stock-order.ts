import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { rankOf, suitOf, type Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { cardName } from '../text/cards.ts';
import { coloursOf } from './cards/sides.ts';
import { rankPath, suitPath } from './cards/glyphs.ts';
import { lookFor, type CardLook } from './cards/look.ts';
import type { Appearance } from './table-view.ts';

/** A card's index alone. One that a turn would leave covered is shaded. */
function tile(card: Card, look: CardLook, isCovered: boolean): TemplateResult {
  const { paper, ink } = coloursOf(card, look);
  return html`<svg viewBox="0 0 84 150" role="img" aria-label=${cardName(card)}>
    <rect width="84" height="150" rx="10" fill=${paper} />
    <path
      d=${rankPath(rankOf(card))}
      transform="translate(${rankOf(card) === 10 ? 13 : 21} 14)"
      fill="none"
      stroke=${ink}
      stroke-width="12"
    />
    <path d=${suitPath(suitOf(card))} transform="translate(42 115)scale(.54)" fill=${ink} />
    <rect width="84" height="150" rx="10" fill=${isCovered ? '#24365c40' : 'none'} />
  </svg>`;
}

/** Every card of the waste and the stock, in the order of drawing, for a table that hides nothing. */
@customElement('stock-order')
@localized()
export class StockOrder extends LitElement {
  @property({ attribute: false }) position?: Position;
  @property({ attribute: false }) appearance?: Appearance;

  static override styles = css`
    :host {
      max-width: 100%;
    }
    section {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 6px;
      box-sizing: border-box;
      padding: 6px 8px;
      overflow: auto;
      border-radius: var(--radius);
      background: var(--bar, #0006);
      font-size: min(0.75rem, 16px);
      pointer-events: auto;
    }
    div {
      display: flex;
      gap: 1px;
    }
    .cards {
      flex-wrap: wrap;
      gap: 4px 2px;
    }
    .threes {
      column-gap: 7px;
    }
    svg {
      width: clamp(19px, 3vmin, 30px);
      stroke-linecap: round;
      stroke-linejoin: round;
      forced-color-adjust: none;
    }
  `;

  /** The cards in the groups in which they are turned. */
  private turns(cards: readonly Card[], size: number, look: CardLook): TemplateResult[] {
    return Array.from({ length: Math.ceil(cards.length / size) }, (_, turn) => {
      const group = cards.slice(turn * size, (turn + 1) * size);
      return html`<div>${group.map((card, at) => tile(card, look, at < group.length - 1))}</div>`;
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { position, appearance } = this;
    if (!position || !appearance) return nothing;
    const look = lookFor(appearance.settings, 0);
    const part = (name: string, cards: readonly Card[], size: number): unknown =>
      cards.length > 0
        ? html`<span>${name}</span>
            <div class="cards ${size > 1 ? 'threes' : ''}">${this.turns(cards, size, look)}</div>`
        : nothing;
    return html`<section tabindex="0" aria-label=${msg('Order of the stock')}>
      ${part(msg('Waste'), position.waste, 1)}
      ${part(msg('Stock'), position.stock, position.rules.draw)}
    </section>`;
  }
}
