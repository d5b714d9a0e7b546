// How each card gets from one scene to the next.
import { isColumn, isFoundation, PILES } from '../engine/position.ts';
import type { Point } from './layout.ts';
import { MS, slowness, waitToGoUp } from './motion.ts';
import type { Flight } from './picture.ts';
import type { Scene, Spot } from './scene.ts';

/** Spreads out the cards that change pile together, so that the eye can follow each. */
function delayOf(to: Spot, moved: readonly Spot[]): number {
  if (isFoundation(to.pile)) {
    const goingUp = moved.filter(({ pile }) => isFoundation(pile)).map(({ card }) => card);
    return waitToGoUp(to.card, goingUp);
  }
  const behind = moved.filter(({ pile, index }) => pile === to.pile && index < to.index).length;
  if (to.pile === 'waste') return Math.min(behind, 2) * MS.turn;
  return to.pile === 'stock' ? 0 : behind * MS.trail;
}

function timed(scene: Scene, flight: Flight): Flight {
  const { from, delay, duration } = flight;
  if (scene.reducedMotion) return { from, delay: 0, duration: MS.reduced, path: 'straight' };
  return { ...flight, delay: delay * slowness(scene), duration: duration * slowness(scene) };
}

/** The flight of a card that was last seen at `from`. `moved` has all that have changed pile. */
export function flightOf(
  scene: Scene,
  to: Spot,
  from: Point,
  { moved, flips, wasHeld }: { moved: readonly Spot[]; flips: boolean; wasHeld: boolean },
): Flight {
  const isTravelling = !wasHeld && moved.includes(to);
  return timed(scene, {
    from,
    delay: isTravelling ? delayOf(to, moved) : flips && to.faceUp ? MS.uncover : 0,
    duration: flips ? MS.flip : isTravelling ? MS.move : MS.move * 0.7,
    // Between the stock and the waste, turning over is movement enough.
    path: (flips ? isColumn(to.pile) : isTravelling) ? 'arc' : 'straight',
    turns: flips ? 'in' : undefined,
  });
}

/** The columns are dealt from the stock, row by row. */
export function dealtFlight(scene: Scene, { pile, index, faceUp }: Spot): Flight {
  return timed(scene, {
    from: scene.layout.piles.stock,
    delay: (Math.min(index, 6) * 3 + PILES.indexOf(pile) - PILES.indexOf('column-1')) * MS.deal,
    duration: MS.flip,
    path: 'dealt',
    turns: faceUp && !scene.view.open ? 'in' : undefined,
  });
}
