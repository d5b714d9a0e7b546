import { css, html, render } from 'lit';
import type { Card } from '../engine/cards.ts';
import { isColumn, isFoundation, type PileId } from '../engine/position.ts';
import { ICONS } from '../ui/icons.ts';
import { riseIn } from './card-pictures.ts';
import { showSide } from './cards/show-side.ts';
import { boxAround, type Box } from './layout.ts';
import { ARRIVAL, flair, MS } from './motion.ts';
import { ASIDE, transformTo } from './picture.ts';
import { placesFor, runOf, type Scene, type Spot } from './scene.ts';
import type { Highlight } from './table-view.ts';

/** A light round some cards, or round the place where a card would land. */
export interface Glow extends Box {
  readonly tone: Highlight['tone'] | 'lifted' | 'target' | 'over' | 'last';
  /** Set if it marks a place, and not a card. */
  readonly pile?: PileId;
  /** A card that cannot be seen where it lies, and is shown in the glow. */
  readonly shows?: Card;
}

/** A card that is being dragged, and the pile that would get it. */
export interface Drag {
  readonly card: Card;
  readonly over: PileId;
}

/** The size of a card that is shown from out of a pile, as a share of a whole one. */
const PEEK = 0.72;

/** A place has a sign as well as a colour. The stock has its count there instead. */
const SIGNS: Partial<Record<Glow['tone'], string>> = {
  hint: 'M12 19V6m-6 5.5L12 5l6 6.5',
  target: 'M6 14.5 12 8l6 6.5',
  loss: ICONS.close,
};

export const glowStyles = css`
  .glows {
    --fine: calc(max(3px, var(--card) * 0.035) * var(--print, 1));
    --line: var(--fine);
    --sign: calc(max(20px, var(--card) * 0.26) * var(--print, 1));
    --tone: var(--lift);
    display: contents;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .glows > * {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1000000;
    border-radius: calc(var(--card) * 0.08);
    /* The dark line keeps it apart from a white card or a bright photo. */
    box-shadow:
      0 0 0 var(--line) var(--tone),
      0 0 0 calc(var(--line) + 1px) #0006,
      0 0 calc(var(--line) * 4) calc(var(--line) * 1.6) var(--tone),
      inset 0 0 calc(var(--card) * var(--depth, 0.1)) var(--tone);
    will-change: transform;
  }
  .hint {
    --tone: var(--hint);
    --line: calc(var(--fine) * 1.2);
    --depth: 0.24;
  }
  .loss {
    --tone: var(--loss);
    --depth: 0.24;
  }
  .named {
    --tone: #d5b3ff;
  }
  .over {
    --depth: 0.4;
  }
  /* These are lit more faintly than what the player holds or is told of. */
  .glows > :is(.target, .last) {
    box-shadow:
      0 0 0 calc(var(--line) * 0.6) var(--tone),
      0 0 0 calc(var(--line) * 0.6 + 1px) #0005,
      0 0 calc(var(--line) * 3) calc(var(--line) * 0.8) var(--tone);
  }
  .last {
    --tone: #ffe9a8b3;
  }
  .sign {
    position: absolute;
    top: calc(100% - var(--sign) * 0.4);
    left: calc(50% - var(--sign) / 2);
    width: var(--sign);
    height: var(--sign);
    padding: calc(var(--sign) * 0.1);
    border-radius: 50%;
    background: var(--tone);
    color: #14211d;
    stroke-width: 3.2;
    box-shadow: 0 1px 4px #0008;
  }
  .target .sign {
    scale: 0.8;
  }
`;

function onPile({ layout, piles }: Scene, pile: PileId, tone: Glow['tone']): Glow {
  const last = piles[pile].at(-1) ?? layout.piles[pile];
  // A column that is spoken of is lit from end to end.
  const first = tone === 'named' && isColumn(pile) ? layout.piles[pile] : last;
  return { ...boxAround(layout, first, last), tone, pile };
}

function onRun(scene: Scene, card: Card | undefined, tone: Glow['tone']): Glow[] {
  const run = runOf(scene, card);
  return run.length > 0 ? [{ ...boxAround(scene.layout, run[0], run.at(-1)), tone }] : [];
}

/** A glow on one card alone. `peeks` counts the cards that are shown from out of each pile. */
function onCard(scene: Scene, spot: Spot, tone: Glow['tone'], peeks: PileId[]): Glow {
  const { card, x, y, pile, index, faceUp } = spot;
  const { width, height } = scene.layout.card;
  const above = scene.piles[pile].at(index + 1);
  const isSeen = (faceUp || (scene.view.open && pile !== 'stock')) && (!above || spot.strip);
  if (isSeen) {
    const [across, down] = above ? [above.x - x, above.y - y] : [];
    return { x, y, width: across || width, height: down || height, tone };
  }
  const shift = peeks.filter((each) => each === pile).length * height * 0.3;
  peeks.push(pile);
  const size = { width: Math.round(width * PEEK), height: Math.round(width * PEEK) * 1.4 };
  const inset = (width - size.width) / 2;
  // From a column it sticks out upwards, so that it cannot be taken for the top card.
  const top = isColumn(pile) ? Math.max(y - size.height * 0.85, 0) : y + inset + shift;
  return { x: x + inset, y: top, ...size, tone, shows: card };
}

function ofHighlights(scene: Scene): Glow[] {
  const peeks: PileId[] = [];
  return (scene.view.highlights ?? []).flatMap(({ card, pile, tone }) => {
    const spot = card === undefined ? undefined : scene.spots.get(card);
    const place = pile ? [onPile(scene, pile, tone)] : [];
    if (!spot) return place;
    const isMove = pile && spot.faceUp && (spot.depth === 0 || isColumn(spot.pile));
    return [...(isMove ? onRun(scene, card, tone) : [onCard(scene, spot, tone, peeks)]), ...place];
  });
}

function ofLastMove(scene: Scene): Glow[] {
  const { lastMove, position } = scene.view;
  if (lastMove?.kind === 'recycle') return [onPile(scene, 'stock', 'last')];
  return onRun(
    scene,
    lastMove?.kind === 'card' ? lastMove.card : lastMove && position.waste.at(-1),
    'last',
  );
}

/** All that glows in a scene. */
export function glowsOf(scene: Scene, drag?: Drag): Glow[] {
  const { lifted, highlights } = scene.view;
  const held = drag?.card ?? lifted;
  const pointed = highlights ? ofHighlights(scene) : [];
  if (held === undefined) return pointed.length > 0 ? pointed : ofLastMove(scene);
  const lit = pointed.filter(({ pile }) => pile && pile !== drag?.over);
  const places = scene.settings.showTargets ? placesFor(scene, held) : [];
  // An Ace may go to any empty foundation, and one glow says so.
  const home =
    places.find((pile) => isFoundation(pile) && pile === drag?.over) ?? places.find(isFoundation);
  const targets = places
    .filter(
      (pile) => (pile === home || !isFoundation(pile)) && !lit.some((glow) => glow.pile === pile),
    )
    .map((pile) => onPile(scene, pile, pile === drag?.over ? 'over' : 'target'));
  const raised = drag ? [] : onRun(scene, lifted, 'lifted');
  return [...lit, ...targets, ...raised.map((glow) => ({ ...glow, y: glow.y - riseIn(scene) }))];
}

/** The glows' elements. One is used again for a glow like its last, which then needs no painting. */
export class Glows {
  readonly element = Object.assign(document.createElement('div'), { className: 'glows' });
  private readonly kept: { readonly element: HTMLElement; readonly kind: string; size?: string }[] =
    [];

  /** Glows that come as cards fly wait for those to land. */
  show(scene: Scene, glows: readonly Glow[], hasMoved: boolean): void {
    const unused = new Set(this.kept);
    for (const { x, y, width, height, tone, pile, shows } of glows) {
      const sign = pile && pile !== 'stock' ? SIGNS[tone] : undefined;
      const kind = [tone, !pile, sign, shows !== undefined].join();
      const kept = [...unused].find((each) => each.kind === kind) ?? this.add(kind, tone, sign);
      unused.delete(kept);
      const { element } = kept;
      const size = `${width} ${height}`;
      if (size !== kept.size)
        Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
      kept.size = size;
      element.style.transform = transformTo(x, y);
      element.classList.add('glow');
      if (pile && pile !== element.dataset.pile) element.dataset.pile = pile;
      if (shows !== undefined) this.peek(element, shows, scene);
      if (hasMoved && flair(scene) > 0)
        element.animate({ opacity: [0, 0, 1], offset: [0, ARRIVAL] }, MS.flip * flair(scene));
    }
    for (const { element } of unused) {
      if (!element.classList.contains('glow')) continue;
      element.classList.remove('glow');
      element.style.transform = ASIDE;
      element.querySelector('.side')?.remove();
    }
  }

  private add(kind: string, className: string, sign?: string): Glows['kept'][number] {
    const element = Object.assign(document.createElement('div'), { className });
    if (sign)
      render(html`<svg class="icon sign" viewBox="0 0 24 24"><path d=${sign} /></svg>`, element);
    this.element.append(element);
    this.kept.push({ element, kind });
    return this.kept[this.kept.length - 1];
  }

  private peek(glow: HTMLElement, card: Card, { look }: Scene): void {
    const side = Object.assign(document.createElement('div'), { className: 'side' });
    const draw = (): void => showSide(side, { card }, look, draw);
    draw();
    glow.replaceChildren(side);
  }
}
