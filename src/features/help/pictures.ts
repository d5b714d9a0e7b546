import { html, type TemplateResult } from 'lit';
import { parseCard, type Card } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import type { CardLook } from '../../table/cards/look.ts';
import '../../table/cards/playing-card.ts';
import { icon } from '../../ui/icons.ts';

const ARROW = 'M5 12h14M13 6l6 6-6 6';
/** Its seven cards differ in rank, and show every suit. */
const PICTURED_DEAL = 18;

/** Cards from the bottom up, `undefined` for one that is face down. */
type Cards = readonly (Card | undefined)[];

function pile(cards: Cards, look: CardLook): TemplateResult {
  const picture = (card: Card | undefined): TemplateResult =>
    html`<playing-card
      ?data-down=${card === undefined}
      .card=${card}
      .look=${look}
    ></playing-card>`;
  return html`<div class=${cards.length > 0 ? 'pile' : 'slot'}>${cards.map(picture)}</div>`;
}

/** Cards written as `? 8H 7C`, where `?` is face down. */
const cardsOf = (codes: string): Cards => (codes ? codes.split(' ').map(parseCard) : []);

/** One pile, an arrow, and the pile that its cards go to. */
export const movePicture = (from: string, to: string, look: CardLook): TemplateResult =>
  html`<div class="felt move" aria-hidden="true">
    ${pile(cardsOf(from), look)}${icon(ARROW)}${pile(cardsOf(to), look)}
  </div>`;

/** A table after one turn of the stock, its four parts numbered as in the legend. */
export function tablePicture(look: CardLook): TemplateResult {
  const { stock, foundations, columns } = deal(PICTURED_DEAL, DEFAULT_RULES);
  const parts: Record<string, readonly Cards[]> = {
    stock: [[undefined]],
    waste: [[stock[0]]],
    foundations,
    columns: columns.map(({ down, up }) => [...down.map(() => undefined), ...up]),
  };
  return html`<div class="felt layout" aria-hidden="true">
    ${Object.entries(parts).map(
      ([name, piles], index) =>
        html`<div class=${name}>
          <span class="bracket"><b class="number">${index + 1}</b></span>
          ${piles.map((cards) => pile(cards, look))}
        </div>`,
    )}
  </div>`;
}
