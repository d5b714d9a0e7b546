import type { Rules } from '../../engine/rules.ts';
import { Network } from './network.ts';
import { unpack, type PackedWeights } from './packing.ts';
import { Player } from './player.ts';
import { WEIGHTS as DRAW_1_ONE_PASS } from './weights/draw-1-one-pass.ts';
import { WEIGHTS as DRAW_1_THREE_PASSES } from './weights/draw-1-three-passes.ts';
import { WEIGHTS as DRAW_1 } from './weights/draw-1.ts';
import { WEIGHTS as DRAW_3_LIMITED } from './weights/draw-3-limited.ts';
import { WEIGHTS as DRAW_3 } from './weights/draw-3.ts';

const WEIGHTS = {
  1: { unlimited: DRAW_1, 3: DRAW_1_THREE_PASSES, 1: DRAW_1_ONE_PASS },
  3: { unlimited: DRAW_3, 3: DRAW_3_LIMITED, 1: DRAW_3_LIMITED },
};

const players = new Map<PackedWeights, Player>();

export const weightsFor = ({ draw, passes }: Rules): PackedWeights => WEIGHTS[draw][passes];

/** The player that was trained for these rules. */
export function playerFor(rules: Rules): Player {
  const weights = weightsFor(rules);
  const player = players.get(weights) ?? new Player(Network.from(unpack(weights)));
  players.set(weights, player);
  return player;
}
