// The small pictures by which a back, a table or a win's show is chosen.
import { css, html, svg, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { DECK, suitOf, type Card } from '../../engine/cards.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import '../../table/backdrop/table-backdrop.ts';
import { loadBack } from '../../table/cards/backs.ts';
import { CARD_HEIGHT, lookFor, type CardLook } from '../../table/cards/look.ts';
import '../../table/cards/playing-card.ts';
import { inLeavingOrder, type Pose } from '../../table/celebration/show.ts';
import { SHOWS, type ShowName } from '../../table/celebration/shows.ts';
import { ICONS } from '../../ui/icons.ts';
import { PAINT } from '../../ui/paints.ts';

/** `undefined` stands for a card that is face down. */
export const sampleCards = (
  look: CardLook,
  cards: readonly (Card | undefined)[],
): TemplateResult[] =>
  cards.map((card) => html`<playing-card .card=${card} .look=${look}></playing-card>`);

export function backPicture(back: Settings['back']): TemplateResult {
  const card = (): unknown => sampleCards(lookFor({ ...DEFAULT_SETTINGS, back }, 0), [undefined]);
  return html`<span class="theme back">${until(loadBack(back).then(card))}</span>`;
}

export const tablePicture = (table: Settings['table']): TemplateResult =>
  html`<span class="theme"><table-backdrop .table=${table}></table-backdrop></span>`;

const STAGE = { width: 120, height: 100, cardWidth: 17, top: 0, panelHeight: 0 };

function smallCard(card: Card, { x, y, turn, width, facing }: Pose): TemplateResult {
  const [height, isUp] = [width * CARD_HEIGHT, facing > 0];
  const ink = !isUp ? PAINT.navy : suitOf(card) % 2 ? PAINT.red : PAINT.ink;
  return svg`<g transform="translate(${x} ${y})rotate(${(turn * 180) / Math.PI})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="1"
      fill=${isUp ? PAINT.paper : PAINT.navy} stroke=${isUp ? PAINT.edge : PAINT.paper} stroke-width=".5" />
    <circle cx=${-width / 6} cy=${-height / 5} r=${width / 6} fill=${ink} />
  </g>`;
}

/** A show's last picture. The cascade leaves none, so one card's bounce stands for it. */
function lastPicture(name: ShowName): TemplateResult[] {
  if (name === 'cascade')
    return Array.from({ length: 26 }, (_, step) => {
      const y = 82 - 62 * 0.98 ** step * Math.abs(Math.cos(step / 7.3));
      return smallCard(1, { x: 104 - step * 3.5, y, turn: 0, width: 17, facing: 1, layer: 0 });
    });
  const show = SHOWS[name];
  return inLeavingOrder(DECK.map((card) => ({ card, x: 0, y: 0 })))
    .map(
      (home, order) => [home.card, show.flight(home, order, STAGE)(show.seconds) as Pose] as const,
    )
    .sort(([, a], [, b]) => a.layer - b.layer)
    .map(([card, pose]) => smallCard(card, pose));
}

const inTurn = svg`<path d=${ICONS.cycle} transform="translate(90 20)scale(-2.5 2.5)" fill="none"
  stroke="#f0c35a" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round" />`;

export const showPicture = (show: Settings['show']): TemplateResult =>
  html`<span class="theme show">
    <svg viewBox="-6 -5 132 110" aria-hidden="true">
      ${show === 'in-turn' ? inTurn : lastPicture(show)}
    </svg>
  </span>`;

/** Each picture is as wide as its parent. */
export const pictureStyles = css`
  .theme {
    position: relative;
    display: block;
    aspect-ratio: 6 / 5;
    overflow: hidden;
    border-radius: 0.625rem;
    box-shadow: 0 1px 3px #0005;
    forced-color-adjust: none;
  }
  .theme.back {
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
  }
  .theme.show {
    background: var(--felt-fill);
  }
  .theme > svg {
    display: block;
  }
  /* A table is shown at a third of its size, so that enough of its pattern is seen. */
  .theme > table-backdrop {
    inset: -100%;
    scale: 0.34;
    will-change: auto;
  }
`;
