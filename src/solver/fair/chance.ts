import { legalMoves, type Move } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import { Glance } from './glance.ts';
import { knowledgeOf } from './knowledge.ts';
import { Network } from './network.ts';
import { tableAfter } from './second-opinion.ts';
import { tableOf } from './table-of.ts';
import { UNLIMITED, type Table } from './table.ts';
import { readWeights } from './weights-text.ts';
import { WEIGHTS as DRAW_THREE } from './weights/draw-three.ts';
import { WEIGHTS as GENERAL } from './weights/general.ts';

const [drawThree, general] = [DRAW_THREE, GENERAL].map(
  (weights) => new Glance(new Network(readWeights(weights))),
);

function chanceAt(table: Table): number {
  const glance = table.draw === 3 && table.recyclesLeft === UNLIMITED ? drawThree : general;
  glance.bestGoal(table);
  return glance.chance;
}

/** How often following fair hints wins from here, over the ways that the unseen cards could lie. */
export const chanceOf = (step: Step): number => chanceAt(tableOf(knowledgeOf(step)));

/** The chance once a legal move is made, before any card that it turns is seen. */
export function chanceAfter(step: Step, move: Move): number {
  const after = tableAfter(knowledgeOf(step), move);
  return after ? chanceAt(after) : 0;
}

/** Every legal move with the chance after it, best first. */
export const chancesAfter = (step: Step): { move: Move; chance: number }[] =>
  legalMoves(step.position)
    .map((move) => ({ move, chance: chanceAfter(step, move) }))
    .sort((a, b) => b.chance - a.chance);
