import { describe, expect, it } from 'vitest';
import { DECK, suitOf } from '../../src/engine/cards.ts';
import { inLeavingOrder } from '../../src/table/celebration/show.ts';
import { SHOWS } from '../../src/table/celebration/shows.ts';
import { SIZES } from '../support/sizes.ts';

function flightsOf(show, { width, height }) {
  const cardWidth = Math.min(width / 7.6, height / 6);
  const stage = { width, height, cardWidth, top: 48, panelHeight: height * 0.4 };
  const homes = DECK.map((card) => ({ card, x: width / 2 + suitOf(card) * cardWidth, y: 100 }));
  return inLeavingOrder(homes).map((home, order) => ({
    home,
    at: show.flight(home, order, stage),
  }));
}

describe.each(Object.entries(SHOWS))('the show %s', (_, show) => {
  it.each(SIZES)('starts on the foundations and never jumps, at %o', (size) => {
    for (const { home, at } of flightsOf(show, size)) {
      expect(at(0)).toMatchObject({ x: home.x, y: home.y, turn: 0, facing: 1 });
      let [before, longest] = [at(0), 0];
      for (let seconds = 0; before && seconds < show.seconds; seconds += 1 / 60) {
        const pose = at(seconds);
        if (pose) longest = Math.max(longest, Math.hypot(pose.x - before.x, pose.y - before.y));
        before = pose;
      }
      expect(longest).toBeLessThan(Math.max(size.width, size.height) / 12);
    }
  });

  it.each(SIZES)('ends with each card gone, or at rest in view above the panel, at %o', (size) => {
    for (const { at } of flightsOf(show, size)) {
      const pose = at(show.seconds);
      expect(at(show.seconds + 5)).toEqual(pose);
      if (!pose) continue;
      const reach = pose.width / 2;
      expect(Math.min(pose.x, size.width - pose.x)).toBeGreaterThan(reach);
      expect(Math.min(pose.y, size.height * 0.6 - pose.y)).toBeGreaterThan(reach);
    }
  });
});
