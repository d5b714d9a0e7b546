import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { canTurn } from '../engine/moves.ts';
import { FIXED_SUITS, isFoundation, pileIndex, PILES, type PileId } from '../engine/position.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { suitPath } from './cards/glyphs.ts';
import type { Scene } from './scene.ts';

const ACE = 'M6 20l6-16 6 16M8.3 14.5h7.4';
const SPENT = 'M12 4a8 8 0 1 0 .01 0M6.5 6.5l11 11';

export const slotStyles = css`
  .slot {
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 1.5px solid #ffffff8c;
    border-radius: calc(var(--card) * 0.08);
    background: var(--slot, #0002);
    color: #ffffffb3;
    pointer-events: none;
  }
  .slot svg {
    width: min(56%, 64px);
    height: auto;
    stroke-width: 1.5;
  }
  .slot .suit {
    fill: currentColor;
  }
  /* Its size is set, so that a new number lays out nothing else. */
  .count {
    position: absolute;
    z-index: 1000001;
    width: 2.1em;
    height: 1.45em;
    margin: calc(var(--card) * 1.4 - 1.45em + 8px) calc(var(--card) / 2 - 1.05em);
    border-radius: 1em;
    background: #10201aeb;
    color: #fffaf0;
    font-size: calc(max(12px, var(--card) * 0.14) * var(--print, 1));
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    line-height: 1.45;
    text-align: center;
    contain: size layout;
    pointer-events: none;
    will-change: transform;
  }
  .count.cost {
    width: 3.2em;
    margin-inline: calc(var(--card) / 2 - 1.6em);
    background: var(--loss);
    color: #331004;
  }
`;

const cornerOf = ({ layout }: Scene, pile: PileId): string =>
  `left:${layout.piles[pile].x}px;top:${layout.piles[pile].y}px`;

function slot(scene: Scene, pile: PileId, symbol: unknown): TemplateResult {
  return html`<div class="slot" data-slot=${pile} .style=${cornerOf(scene, pile)}>${symbol}</div>`;
}

function symbolOf({ view }: Scene, pile: PileId): unknown {
  if (!isFoundation(pile)) return nothing;
  if (view.position.rules.foundations !== 'fixed') return icon(ACE);
  return html`<svg class="suit" viewBox="-51 -51 102 102">
    <path d=${suitPath(FIXED_SUITS[pileIndex(pile)])} />
  </svg>`;
}

/** The stock's place, with the count of its cards or what a recycle would cost. */
function stockSlot(scene: Scene): TemplateResult {
  const { position, recycleCost } = scene.view;
  const count = position.stock.length || (recycleCost ? `−${recycleCost}` : '');
  return html`${slot(scene, 'stock', icon(canTurn(position) ? ICONS.cycle : SPENT))}
    <span
      class="count ${recycleCost ? 'cost' : ''}"
      ?hidden=${!count}
      .style=${cornerOf(scene, 'stock')}
      >${count}</span
    >`;
}

/** The piles' places, printed on the felt. The waste needs none. */
export function slots(scene: Scene): unknown {
  const others = (): unknown =>
    PILES.slice(2).map((pile) => slot(scene, pile, symbolOf(scene, pile)));
  return [stockSlot(scene), guard([scene.layout, scene.view.position.rules], others)];
}
