import { firstStep } from '../../src/engine/record.ts';
import { LOOK } from '../../src/solver/fair/actions.ts';
import { showAsIn } from '../../src/solver/fair/casual-player.ts';
import { Glance } from '../../src/solver/fair/glance.ts';
import { knowledgeOf } from '../../src/solver/fair/knowledge.ts';
import { Network } from '../../src/solver/fair/network.ts';
import { tableOf } from '../../src/solver/fair/table-of.ts';
import { readWeights } from '../../src/solver/fair/weights-text.ts';
import { WEIGHTS as DRAW_THREE } from '../../src/solver/fair/weights/draw-three.ts';
import { WEIGHTS as GENERAL } from '../../src/solver/fair/weights/general.ts';

const [drawThree, general] = [DRAW_THREE, GENERAL].map(
  (weights) => new Glance(new Network(readWeights(weights))),
);

/** Whether a strong player wins, who remembers the stock and plans: fair hints without foresight. */
export function winsByPlanning(start) {
  const { draw, passes } = start.rules;
  const glance = draw === 3 && passes === 'unlimited' ? drawThree : general;
  const table = tableOf(knowledgeOf(firstStep(start)));
  while (table.unturned > 0 && table.turnsFreely) showAsIn(start, table.apply(LOOK));
  while (!table.isWon) {
    const goal = glance.bestGoal(table);
    if (!goal) return false;
    showAsIn(start, table.copy(goal));
  }
  return true;
}
