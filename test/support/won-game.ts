import { stepsTo } from '../../src/engine/record.ts';
import { stepOf } from './data.ts';

const link = 'deal=26&draw=3';
const moves = `
  AS-f TH-2 6S-4 6D-5 KC-1 s 5D-4 s 2S-f 4C-4 2H-7 s s 3S-f 8H-6 7C-6 3D-4 3C-5 AH-f 2H-f 5S-6
  4D-6 AD-f JC-5 5H-2 QH-1 9S-1 KH-5 AC-f s QC-5 2D-f 3D-f 3H-f s s 4S-f KS-6 7S-7 QD-6 2C-f
  3C-f 4C-f 4D-f 5S-f 5D-f 6D-f 6S-f 7S-f 7D-f 8D-f JS-6 9D-f TS-4 8S-f 8H-7 9S-f TS-f JS-f
  JD-5 TD-f JD-f QD-f 9C-1 4H-f 5H-f QS-f 6H-f s 5C-f 6C-f 7C-f 8C-f TC-7 7H-f 8H-f 9C-f TC-f
  KD-f 9H-f TH-f JC-f JH-f QC-f QH-f KC-f KH-f KS-f
`
  .trim()
  .split(/\s+/);
const end = stepOf(`${link}&moves=${moves.join('.')}`);
const steps = stepsTo(end);

/** A short game from the deal to the win, with no card taken back from a foundation. */
export const WON_GAME = { link, start: steps[0].position, moves, steps, end };
