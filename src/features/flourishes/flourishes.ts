// What is drawn over the cards for a moment. Each part is moved by the compositor, and then removed.
import { adoptStyles, css } from 'lit';
import { suitOf, type Card } from '../../engine/cards.ts';
import { isColumn } from '../../engine/position.ts';
import { formatMoney, formatNumber } from '../../text/format.ts';
import type { Beat } from '../../app/beats.ts';
import { suitPath } from '../../table/cards/glyphs.ts';
import { stripToDraw } from '../../table/cards/look.ts';
import { showSide } from '../../table/cards/show-side.ts';
import { KlondikeTable } from '../../table/klondike-table.ts';
import type { Point } from '../../table/layout.ts';
import { flair } from '../../table/motion.ts';
import { runOf, type Scene } from '../../table/scene.ts';
import type { Highlight } from '../../table/table-view.ts';

const MS = { points: 950, ring: 520, burst: 900, ghost: 1350, pulse: 900 };
/** A hint shows itself this often, and then rests. */
const REPEATS = 3;
const SPARKLE = 'M0-50Q6-6 50 0 6 6 0 50-6 6-50 0-6-6 0-50';
const EASE_OUT = 'cubic-bezier(.15,.7,.3,1)';

const styles = css`
  .overlay > * {
    position: absolute;
    z-index: 1500000;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
    opacity: 0;
    will-change: transform, opacity;
  }
  .points {
    display: grid;
    z-index: 1500001;
    place-content: center;
  }
  .points span {
    padding: 0.08em 0.42em;
    border-radius: 1em;
    background: #10201ae6;
    color: var(--lift);
    font-size: calc(max(15px, var(--card) * 0.2) * var(--print, 1));
    font-weight: 750;
    line-height: 1.25;
    white-space: nowrap;
  }
  .points.lost span {
    color: var(--loss);
  }
  .ripple {
    box-shadow:
      0 0 0 max(2px, var(--card) * 0.025) var(--tone, var(--lift)),
      0 0 calc(var(--card) * 0.22) calc(var(--card) * 0.05) var(--tone, var(--lift));
  }
  .burst svg {
    position: absolute;
    inset: 50%;
    width: calc(var(--card) * 3.6);
    fill: var(--lift);
    stroke: #7a4e08;
    stroke-width: 5;
    translate: -50% -50%;
  }
  .ghost > * {
    position: absolute;
    width: 100%;
    box-shadow:
      0 0 0 2px var(--hint),
      0 4px 14px #0007;
  }
`;

/** Adds a card-sized part to the table's overlay, for as long as its animation runs. */
function show(
  table: KlondikeTable,
  className: string,
  { x, y }: Point,
  keyframes: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): HTMLElement {
  const part = Object.assign(document.createElement('div'), { className });
  part.style.cssText = `left:${x}px;top:${y}px`;
  table.overlay.append(part);
  part.animate(keyframes, timing).onfinish = () => part.remove();
  return part;
}

/** Gives a table the look of its flourishes. */
export function prepareOverlay(table: KlondikeTable): void {
  adoptStyles(table.renderRoot as ShadowRoot, [...KlondikeTable.elementStyles, styles]);
}

function floatPoints(
  table: KlondikeTable,
  scene: Scene,
  at: Point,
  points: number,
  delay: number,
): void {
  const { width } = scene.layout.card;
  const rise = (widths: number, scale = 1): string =>
    `translateY(${-widths * width}px) scale(${scale})`;
  // From under the card's foot, so that its rank is never covered.
  const keyframes = {
    transform: [rise(-1, 0.5), rise(-0.88, 1.12), rise(-0.78), rise(-0.5), rise(-0.36)],
    opacity: [0, 1, 1, 1, 0],
    offset: [0, 0.12, 0.25, 0.72, 1],
  };
  const part = show(table, points < 0 ? 'points lost' : 'points', at, keyframes, {
    delay,
    duration: MS.points,
  });
  const isMoney = scene.view.position.rules.scoring === 'vegas';
  part.appendChild(document.createElement('span')).textContent = isMoney
    ? formatMoney(points, { signed: true })
    : `${points < 0 ? '−' : '+'}${formatNumber(Math.abs(points))}`;
}

function ripple(table: KlondikeTable, at: Point, timing: KeyframeAnimationOptions): HTMLElement {
  const keyframes = { transform: ['scale(1)', 'scale(1.28, 1.2)'], opacity: [1, 0] };
  return show(table, 'ripple', at, keyframes, { duration: MS.ring, easing: 'ease-out', ...timing });
}

/** Two rings of a shape fly outwards. Each ring is one layer, however many shapes it has. */
function burst(table: KlondikeTable, at: Point, shape: string, delay: number): void {
  for (const [count, size, spin] of [
    [8, 1, 24],
    [10, 0.72, -30],
  ]) {
    const keyframes = {
      transform: [0.3, 0.85, 1].map((far) => `rotate(${spin * far}deg) scale(${size * far})`),
      opacity: [1, 1, 0],
      offset: [0, 0.8, 1],
    };
    const shapes = Array.from(
      { length: count },
      (_, turn) =>
        `<path transform="rotate(${(turn * 360) / count})translate(0 -405)scale(1.3)" d="${shape}"/>`,
    );
    show(table, 'burst', at, keyframes, { delay, duration: MS.burst, easing: EASE_OUT }).innerHTML =
      `<svg viewBox="-480 -480 960 960">${shapes.join('')}</svg>`;
  }
}

/** Answers a beat where it falls. `isBrief` keeps to a finished suit, for cards that come thick and fast. */
export function flourish(table: KlondikeTable, beat: Beat, isBrief: boolean): void {
  const { scene } = table;
  const { name, pile, card, points } = beat;
  if (!scene || !pile || flair(scene) === 0 || (isBrief && name !== 'suit')) return;
  const delay = beat.ms * flair(scene);
  // A card that was turned up may have gone on at once.
  const at = scene.piles[pile].find((spot) => spot.card === card) ?? scene.layout.piles[pile];
  if (name === 'foundation' || name === 'suit' || name === 'last-flip')
    ripple(table, at, { delay });
  if (name === 'suit') burst(table, at, suitPath(suitOf(card as Card)), delay);
  if (name === 'last-flip') burst(table, at, SPARKLE, delay);
  if (points && scene.settings.showScore && !isBrief) floatPoints(table, scene, at, points, delay);
}

/** Flies a ghost of a hint's cards to where they go, or else pulses its pile. Gives what it added. */
export function actOut(table: KlondikeTable, { card, pile }: Highlight): HTMLElement | undefined {
  const { scene } = table;
  if (!scene || !pile || scene.reducedMotion) return undefined;
  const { layout, look, piles } = scene;
  const top = piles[pile].at(-1);
  const run = runOf(scene, card);
  if (run.length === 0) {
    const pulse = ripple(table, top ?? layout.piles[pile], {
      duration: MS.pulse,
      iterations: REPEATS,
    });
    pulse.style.setProperty('--tone', 'var(--hint)');
    return pulse;
  }
  const [{ x, y }, to] = [run[0], top ?? layout.piles[pile]];
  const below = top && isColumn(pile) ? layout.steps[0].faceUp : 0;
  const there = `translate(${to.x - x}px,${to.y + below - y}px)`;
  const keyframes = {
    transform: ['none', 'none', there, there, there, there],
    opacity: [0, 0.85, 0.85, 0.85, 0, 0],
    offset: [0, 0.08, 0.52, 0.72, 0.86, 1],
    easing: 'ease-in-out',
  };
  const ghost = show(table, 'ghost', run[0], keyframes, {
    duration: MS.ghost,
    iterations: REPEATS,
  });
  for (const spot of run) {
    const side = ghost.appendChild(
      Object.assign(document.createElement('div'), { className: 'side' }),
    );
    side.style.top = `${spot.y - y}px`;
    const draw = (): void =>
      showSide(side, { card: spot.card, strip: stripToDraw(spot.strip, look) }, look, draw);
    draw();
  }
  return ghost;
}
