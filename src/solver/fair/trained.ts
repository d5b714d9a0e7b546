import { WEIGHTS } from './generated/weights.ts';
import { Network } from './network.ts';
import { unpack } from './packing.ts';
import { Player } from './player.ts';

let player: Player | undefined;

/** The player with the weights that ship, which are unpacked when it is first needed. */
export const fairPlayer = (): Player =>
  (player ??= new Player(new Network().load(unpack(WEIGHTS))));
