import { Network } from './network.ts';
import { Strategist } from './strategist.ts';
import { UNLIMITED, type Table } from './table.ts';
import { readWeights } from './weights-text.ts';
import { WEIGHTS as DRAW_THREE } from './weights/draw-three.ts';
import { WEIGHTS as GENERAL } from './weights/general.ts';

const drawThree = new Strategist(new Network(readWeights(DRAW_THREE)));
const general = new Strategist(new Network(readWeights(GENERAL)));

/** Draw 3 with unlimited passes has a network to itself. */
export const strategistFor = (table: Table): Strategist =>
  table.draw === 3 && table.recyclesLeft === UNLIMITED ? drawThree : general;
