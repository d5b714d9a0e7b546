// Games whose verdicts do not hang on the fair player's weights: each mistake loses a sure win, or is gross.
import { splitMoves } from '../../../src/engine/moves.ts';
import { dealt, played } from '../advice/games.ts';

const game = (deal, rules, text) => {
  const moves = splitMoves(text);
  return { deal, rules, moves, end: played(dealt(deal, rules), moves) };
};

/** The 7 of hearts takes the place of the 7 of diamonds, which would have emptied a column. */
export const WRONG_TWIN = game(
  652,
  { draw: 3 },
  'AS-f.JC-7.TC-2.AD-f.s.s.2C-4.s.s.s.s.s.AH-f.s.s.s.s.s.2D-f.s.s.s.7S-6.s.4H-5.s.6H-6.5C-6.TH-7.s.s.s.s.s.9S-7.8D-7.3C-5.5S-6.4D-6.s.s.7H-5',
);

/** The jack of clubs goes up while the 10 of hearts needs it. */
export const UP_TOO_SOON = game(
  25,
  {},
  'AS-f.AH-f.2H-f.TS-6.s.AC-f.s.AD-f.2D-f.3D-f.9C-2.s.KH-1.s.9H-6.8C-6.s.7H-6.s.4C-5.s.3H-f.s.6C-6.5H-6.s.s.5C-5.s.s.7D-3.s.s.QS-1.JH-1.9S-4.6D-7.s.2S-f.3S-f.s.s.s.s.2C-f.3C-f.4C-f.5C-f.s.4H-f.5H-f.6C-f.s.6H-f.7H-f.s.8H-f.s.s.s.s.s.7C-f.8C-f.9H-f.9C-f.TH-f.JH-f.JD-1.JS-2.TD-2.s.5S-7.s.s.9D-1.8S-1.KD-3.QC-3.QD-6.KC-2.TC-f.4S-f.JC-f',
);

/** The player stops, though moving part of a run would go on. */
export const STALLED = game(
  227,
  {},
  's.AH-f.s.s.s.JS-6.s.s.s.s.s.TS-1.s.7D-4.6S-4.8C-5.9D-1.TH-6.QH-5.s.s.s.s.9S-5.8D-5.7C-5.AC-f.2C-f.AD-f.5D-1.4S-1.4C-6.TD-2.JD-3.KC-1.s.s.s.4D-4.3S-4.3D-6.KS-5.s.s.s.s.3H-3.s.s.2H-f.3H-f.s.2S-6.s.s.9C-2.s.QD-5.JC-5.s.s.KH-2.QC-2.4H-f.s.6H-1.5S-1.s.3C-f.s.s.s.s.s.s.KD-3.s.s.8H-5.s.s.QS-3.s.s.s.JH-3.s.7S-5.s.s.s.s.s.s.s.s',
);

export const BURIED_ACE = game(2753, { scoring: 'vegas', passes: 1 }, 's.s.s.s.s.s.s');

/** The jack of spades takes the place of a card that has not been seen. */
export const HIDDEN_TWIN = game(155, {}, 'TH-2.AC-f.JS-4');

/** It is lost at its second move, and then stalls. */
export const LOST_AND_STALLED = game(
  92,
  { draw: 3 },
  'AH-f.8S-6.2H-f.KS-2.s.s.s.s.s.AD-f.2D-f.s.s.3D-f.s.s.s.s.s.s.s.s.s.s.s',
);
