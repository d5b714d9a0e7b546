import { describe, expect, it } from 'vitest';
import { legalMoves, play, TURN } from '../../../src/engine/moves.ts';
import { isFoundation } from '../../../src/engine/position.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { actionList, build, LOOK, raise } from '../../../src/solver/fair/actions.ts';
import { showAsIn } from '../../../src/solver/fair/casual-player.ts';
import { knowledgeOf } from '../../../src/solver/fair/knowledge.ts';
import { listActions } from '../../../src/solver/fair/options.ts';
import { tableOf } from '../../../src/solver/fair/table-of.ts';
import { tokensOf } from '../../../src/solver/fair/tokens.ts';
import { readWeights, writeWeights } from '../../../src/solver/fair/weights-text.ts';
import { dealt, everyNth, played, RULE_SETS, wander } from '../advice/games.ts';

const tableAt = (step) => tableOf(knowledgeOf(step));

function actionsAt(step) {
  const list = actionList();
  return [...list.subarray(0, listActions(tableAt(step), list))];
}

/** The waste cards that the engine lets a player play, with no unseen card turned on the way. */
function wasteActions(start) {
  const actions = new Set();
  const known = start.recycles > 0 || start.stock.length === 0;
  let position = start;
  for (let turns = 0; position && turns < (known ? 50 : 1); turns++) {
    for (const move of legalMoves(position)) {
      const { from, to, card } = play(position, move).effect;
      if (from === 'waste') actions.add((isFoundation(to) ? raise : build)(card));
    }
    position = play(position, TURN)?.position;
  }
  return actions;
}

describe.each(RULE_SETS)('the table in Draw $draw with passes $passes', (rules) => {
  const steps = [1, 2, 3].flatMap((seed) =>
    everyNth(stepsTo(wander(dealt(seed, rules), 150, seed)), 7),
  );

  it('changes under each action as the real game does under its moves', () => {
    for (const step of steps) {
      for (const action of actionsAt(step)) {
        const table = tableAt(step).apply(action);
        showAsIn(step.position, table);
        const real = tableAt(played(step, tokensOf(step.position, [action])));
        expect(table.settle().key).toBe(real.settle().key);
      }
    }
  });

  it('offers exactly the talon cards that turning would bring up', () => {
    for (const step of steps) {
      const talon = [...step.position.waste, ...step.position.stock];
      const offered = actionsAt(step).filter((a) => a !== LOOK && talon.includes(a >> 1));
      expect(new Set(offered)).toEqual(wasteActions(step.position));
    }
  });
});

it('keeps weights as text to within half a step', () => {
  const weights = Float64Array.of(-2, -0.7, 0, 0.013, 1.1, 2);
  const written = writeWeights(weights);
  expect(written.text).toMatch(/^[ -~]{6}$/);
  readWeights(written).forEach((weight, i) => {
    expect(Math.abs(weight - weights[i])).toBeLessThanOrEqual(written.scale / 2);
  });
});
