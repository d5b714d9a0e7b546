import type { Move } from '../../engine/moves.ts';
import { isFoundation } from '../../engine/position.ts';
import { advance, firstStep } from '../../engine/record.ts';
import { build, LOOK, raise } from './actions.ts';
import { fairHint } from './fair-hint.ts';
import { imagine, knowledgeOf, type Knowledge } from './knowledge.ts';
import { strategistFor } from './strategists.ts';
import { tableOf } from './table-of.ts';
import type { Table } from './table.ts';

/** A move is clearly worse if it gives up this much chance, or this share of a small one. */
const CLEAR_LOSS = 0.05;
const CLEAR_SHARE = 0.25;
/** Below this, the estimates are too rough to blame anyone. */
const LEAST_LOSS = 0.02;

/** The table after a legal move, before any card that it turns is seen. */
export function tableAfter(knowledge: Knowledge, move: Move): Table | undefined {
  const step = advance(firstStep(imagine(knowledge)), move);
  if (!step?.last) return undefined;
  const { effect } = step.last;
  const table = tableOf(knowledge);
  if (effect.kind === 'turn' && table.unturned > 0) return table.apply(LOOK);
  if (effect.kind === 'card' && effect.revealed !== undefined) {
    return table.apply((isFoundation(effect.to) ? raise : build)(effect.card));
  }
  return tableOf(knowledgeOf(step));
}

/** Whether the fair player would have chosen another move, and rates this one clearly below it. */
export function clearlyPrefersAnother(knowledge: Knowledge, played: Move): boolean {
  const after = tableAfter(knowledge, played);
  if (!after || fairHint(knowledge).move === played) return false;
  const strategist = strategistFor(after);
  const best = strategist.chanceAt(tableOf(knowledge));
  const loss = best - strategist.chanceAt(after);
  return loss >= Math.max(LEAST_LOSS, Math.min(CLEAR_LOSS, CLEAR_SHARE * best));
}
