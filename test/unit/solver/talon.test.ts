import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { play, TURN } from '../../../src/engine/moves.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { CardMap } from '../../../src/solver/exact/card-map.ts';
import { SearchState } from '../../../src/solver/exact/search-state.ts';
import { buriedPlaces, reach, reachAfter } from '../../../src/solver/exact/talon.ts';
import { range, RULE_SETS, sized } from './positions.ts';

/** Turns the stock with the engine, and now and then throws the waste's top card away. */
function* rummage(start, count, random) {
  let position = start;
  for (let done = 0; done < count; done++) {
    const isTaken = position.waste.length > 0 && random() % 5 === 0;
    const taken = isTaken ? position.waste.at(-1) : undefined;
    position = isTaken
      ? { ...position, waste: position.waste.slice(0, -1) }
      : (play(position, TURN)?.position ?? position);
    yield { position, taken };
  }
}

// Dead ends and probes rest on these two bounds, and a late position is too small to test them.
describe.each(RULE_SETS)('the talon in Draw $draw with $passes passes', (rules) => {
  it('shows no card that was ruled out of reach, or that is still buried', () => {
    const random = mersenneTwister(1);
    const faults = [];
    for (const number of range(1, sized(150, 3000))) {
      const start = [...rummage(deal(number, rules), 1 + (number % 50), random)].at(-1).position;
      const cardMap = new CardMap(start);
      const state = SearchState.of(start, cardMap);
      const buried = buriedPlaces(state, cardMap);
      let gone = 0;
      let reached = reach(state, cardMap);
      for (const { position, taken } of rummage(start, 60, random)) {
        if (taken !== undefined) gone |= 1 << cardMap.place[taken];
        reached |= reachAfter(gone, state, cardMap);
        if (position.waste.length === 0) continue;
        const top = 1 << cardMap.place[position.waste.at(-1)];
        if (!(top & reached)) faults.push(`out of reach in deal ${number}`);
        if (top & buried && !((top << 1) & gone)) faults.push(`buried in deal ${number}`);
      }
    }
    expect(faults).toEqual([]);
  });
});
