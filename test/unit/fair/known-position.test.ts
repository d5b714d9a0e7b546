import { describe, expect, it } from 'vitest';
import { legalMoves, play, TURN } from '../../../src/engine/moves.ts';
import { isFoundation } from '../../../src/engine/position.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { laying, sendingUp } from '../../../src/solver/placement.ts';
import { actionsAt, movesFor } from '../../../src/solver/fair/actions.ts';
import { KnownPosition, LOOK } from '../../../src/solver/fair/known-position.ts';
import { dealt, everyNth, played, RULE_SETS, wander } from '../advice/games.ts';

const knownAt = (step) => KnownPosition.of(step.position);

/** The waste cards that the engine lets a player play, with no unseen card turned on the way. */
function wasteActions(start) {
  const actions = new Set();
  const known = start.recycles > 0 || start.stock.length === 0;
  let position = start;
  for (let turns = 0; position && turns < (known ? 50 : 1); turns++) {
    for (const move of legalMoves(position)) {
      const { from, to, card } = play(position, move).effect;
      if (from === 'waste') actions.add((isFoundation(to) ? sendingUp : laying)(card));
    }
    position = play(position, TURN)?.position;
  }
  return actions;
}

describe.each(RULE_SETS)('a known position in Draw $draw with passes $passes', (rules) => {
  const steps = [1, 2, 3].flatMap((seed) =>
    everyNth(stepsTo(wander(dealt(seed, rules), 150, seed)), 7),
  );

  it('changes under each action as the real game does under its moves', () => {
    for (const step of steps) {
      for (const action of actionsAt(knownAt(step))) {
        const known = knownAt(step).apply(action).showAsIn(step.position);
        const real = knownAt(played(step, movesFor(step.position, [action])));
        expect(known.settle().key).toBe(real.settle().key);
      }
    }
  });

  it('offers exactly the talon cards that turning would bring up', () => {
    for (const step of steps) {
      const talon = [...step.position.waste, ...step.position.stock];
      const offered = actionsAt(knownAt(step)).filter((a) => a !== LOOK && talon.includes(a >> 1));
      expect(new Set(offered)).toEqual(wasteActions(step.position));
    }
  });
});
