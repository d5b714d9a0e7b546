import { HINT, REWIND } from '../hints/index.ts';
import { REVIEW } from '../review/index.ts';
import { msg } from '@lit/localize';
import { DEFAULT_SETTINGS } from '../../settings/settings.ts';
import { rowsFor } from '../settings/for-sheets.ts';
import { UNDO } from '../../app/actions.ts';

export type Entry = readonly [term: string, text: string];

export const controls = (): Entry[] => [
  [
    msg('Tap or drag'),
    msg(
      'Tap a card, then where it should go, or drag it there. A second tap on a lifted card sends it to its best place.',
    ),
  ],
  [
    msg('Sending cards up'),
    msg(
      'A right click sends a card to its foundation. A double tap or right click on the felt sends up every card that is no longer needed.',
    ),
  ],
  [UNDO.label(), msg('Takes back as many moves as you like, with no penalty.')],
  [HINT.label(), msg('Marks a good move, and says what it is for.')],
  [REWIND.label(), msg('Goes back to the last position that could still be won.')],
  [REVIEW.label(), msg('Shows how your chances went, and the moves that mattered.')],
];

/** Each setting that needs a word, in the words of Settings. */
export const settings = (): Entry[] =>
  rowsFor(DEFAULT_SETTINGS).flatMap(({ label, note }) => (note ? [[label, note] as const] : []));

export const tips = (): string[] => [
  msg('Look over the whole table before you turn the stock.'),
  msg('Uncover face-down cards first, above all in the tall columns.'),
  msg('Between two equal moves, play from the column with more cards face down.'),
  msg('Send aces and 2s up at once.'),
  msg('Hold middle cards back from the foundations: you may need to build on them.'),
  msg('Empty a column only when a king is ready to fill it.'),
];

export const questions = (): Entry[] => [
  [
    msg('Draw 1 or Draw 3?'),
    msg(
      'Draw 1 turns one card at a time, so you can reach them all. Draw 3 turns three, and you can play only the top one, which is harder.',
    ),
  ],
  [
    msg('Can every deal be won?'),
    msg(
      'No. With perfect play and unlimited passes, about 9 in 10 can in Draw 1, and 8 in 10 in Draw 3. Winnable Deals Only leaves out the rest.',
    ),
  ],
  [
    msg('Can I take a card back from a foundation?'),
    msg('Yes, the top one. Drag it to a column, or tap it and then the column. It costs points.'),
  ],
  [
    msg('What is the Daily deal?'),
    msg(
      'One winnable deal each day, the same for everyone. It is kept beside your other game, and you can try as often as you like. Win it day after day to build a streak.',
    ),
  ],
  [
    msg('What does Finish it do?'),
    msg(
      'It stops the clock and plays the rest for you, scored as usual. It appears once every card in the columns is face up, if the game can be won.',
    ),
  ],
  [
    msg('What is par?'),
    msg('The fewest moves in which the game has found a way to win your deal, seeing every card.'),
  ],
  [
    msg('Is my game saved?'),
    msg('Yes, after every move, in this browser. Save a backup to take it to another device.'),
  ],
  [
    msg('What leaves my device?'),
    msg('Nothing, unless you share it yourself. There are no accounts, adverts or trackers.'),
  ],
];
