import type { Card, Suit } from '../../engine/cards.ts';
import { canTurn } from '../../engine/moves.ts';
import {
  FIXED_SUITS,
  isFoundation,
  pileIndex,
  pileOf,
  type PileId,
  type Position,
} from '../../engine/position.ts';
import { describePile } from '../../text/piles.ts';
import type { Highlight, TableView } from '../view.ts';
import { pileBox, type Box, type Layout } from './layout.ts';
import { SEEN_DEPTH } from './scene.ts';

export interface CardView {
  /** Left out for a face-down card, so that the page holds no trace of what it is. */
  readonly card?: Card;
  /** The part that no other card covers, measured from the pile's corner. Taps land here. */
  readonly exposed: Box;
  /** Lies exactly on the card below, which casts the shadow for both. */
  readonly stacked: boolean;
  /** Wholly covered by the card above. */
  readonly buried: boolean;
  /** Too deep to need a picture. */
  readonly unseen: boolean;
  /** Covered from the side, as in the Draw 3 fan. */
  readonly fanned: boolean;
  readonly movable: boolean;
  readonly lifted: boolean;
  readonly tone?: Highlight['tone'];
}

export interface PileView {
  readonly label: string;
  readonly box: Box;
  readonly cards: readonly CardView[];
  /** What the empty slot shows. */
  readonly mark?: 'recycle' | 'spent' | 'ace' | Suit;
  /** Set when a highlighted move ends here. */
  readonly tone?: Highlight['tone'];
}

function markOf(position: Position, pile: PileId): PileView['mark'] {
  if (pile === 'stock') return canTurn(position) ? 'recycle' : 'spent';
  if (!isFoundation(pile)) return undefined;
  return position.rules.foundations === 'fixed' ? FIXED_SUITS[pileIndex(pile)] : 'ace';
}

/** All that one `<card-pile>` shows. */
export function pileView(view: TableView, layout: Layout, pile: PileId): PileView {
  const { position, targets, lifted, highlights = [] } = view;
  const { down, up } = pileOf(position, pile);
  const box = pileBox(layout, pile);
  const points = layout.piles[pile].cards;
  const liftedFrom = lifted === undefined ? -1 : up.indexOf(lifted);
  const cards = points.map(({ x, y }, index): CardView => {
    const card = index < down.length ? undefined : up[index - down.length];
    const [below, above] = [points[index - 1], points.at(index + 1)];
    const [right, lower] = above ? [above.x - x, above.y - y] : [0, 0];
    const buried = above !== undefined && right === 0 && lower === 0;
    return {
      card,
      exposed: {
        x: x - box.x,
        y: y - box.y,
        width: right || layout.card.width,
        height: lower > 0 ? lower : layout.card.height,
      },
      stacked: index > 0 && below.x === x && below.y === y,
      buried,
      unseen: buried && points.length - 1 - index > SEEN_DEPTH,
      fanned: right > 0,
      movable: card !== undefined && targets.has(card),
      lifted: liftedFrom >= 0 && index >= down.length + liftedFrom,
      tone: highlights.find((each) => card !== undefined && each.card === card)?.tone,
    };
  });
  return {
    label: describePile(position, pile),
    box,
    cards,
    mark: markOf(position, pile),
    tone: highlights.find((each) => each.pile === pile)?.tone,
  };
}
