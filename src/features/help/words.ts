import { msg } from '@lit/localize';
import { PAUSE, UNDO } from '../../app/actions.ts';
import { DEFAULT_SETTINGS } from '../../settings/settings.ts';
import { HINT, REWIND } from '../hints/index.ts';
import { CASH_OUT, RESTART } from '../new-game/index.ts';
import { PRACTISE } from '../practice/index.ts';
import { REVIEW } from '../review/index.ts';
import { rowsFor } from '../settings/for-sheets.ts';

export type Entry = readonly [term: string, text: string];

/** Each figure in the strip above the table. */
export const figures = (): Entry[] => [
  [
    msg('The game’s name'),
    msg('What you are playing. Tap it to see the number of the deal, and again to hide it.'),
  ],
  [msg('Score'), msg('Your points so far. The table under Scoring shows what earns them.')],
  [msg('Moves'), msg('Each card or run that you move counts as one. So does a turn of the stock.')],
  [
    msg('Time'),
    msg(
      'It starts with your first move. It stops when you leave the table, and after two minutes without a touch.',
    ),
  ],
  [
    msg('Pass', { desc: 'One run through the stock, above a count such as “2 of 3”' }),
    msg(
      'Shown when you may go through the stock only once, or three times. “2 of 3” is your second time through.',
    ),
  ],
  [
    msg('Hand', { desc: 'Above the money won or lost in this Vegas game. Short.' }),
    msg(
      'In Vegas, what this game has won or lost so far. The cards cost $52, and each one on a foundation pays $5. The dollars are pretend.',
    ),
  ],
  [msg('Bank'), msg('All your finished Vegas hands, added up. You can reset it in Statistics.')],
];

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
      'A right click sends a card to its foundation. A double tap or right click on the bare table sends up the cards that you no longer need.',
    ),
  ],
  [HINT.label(), msg('Suggests a move, and says what it is for.')],
  [UNDO.label(), msg('Takes back as many moves as you like, until the game ends. It is free.')],
  [RESTART.label(), msg('Deals the same cards again. It does not count as a loss.')],
  [
    REWIND.label(),
    msg(
      'Offered when you are told that a game can no longer be won. It goes back to just before the losing move.',
    ),
  ],
  [REVIEW.label(), msg('Looks back over a game for the moves that mattered.')],
  [
    PRACTISE.label(),
    msg(
      'In Games, the day after a loss. It brings back the move that lost, until you have found a better one three times. It keeps up to 20.',
    ),
  ],
  [PAUSE.label(), msg('Tap the clock to stop it and cover the cards.')],
  [
    CASH_OUT.label(),
    msg('Ends a Vegas hand as it stands, and adds it to your bank. It counts as a lost game.'),
  ],
];

/** The rules in Games, and the settings that change how the game plays. */
export function choices(): Entry[] {
  const rows = rowsFor({ ...DEFAULT_SETTINGS, autoMove: 'always', draw: 3 });
  const settings = rows.filter(({ name }) => ['autoMove', 'autoPlay', 'hints'].includes(name));
  return [
    [
      msg('Draw 1 or Draw 3'),
      msg(
        'Draw 1 turns one card at a time, so you can reach them all. Draw 3 turns three, and you can play only the top one, which is harder.',
      ),
    ],
    [
      msg('Easy, Medium, Hard or Random'),
      msg(
        'Simple play wins an Easy deal, and seldom a Hard one. All three have a way to win. So does Random, unless you turn off Winnable Deals Only.',
      ),
    ],
    [
      msg('Suit-Restricted Foundations'),
      msg('Each Ace has its own marked space. Otherwise it can take any of the four.'),
    ],
    ...settings.map(({ label, note = '' }): Entry => [label, note]),
  ];
}

export const tips = (): string[] => [
  msg('Look over the whole table before you turn the stock.'),
  msg('Uncover hidden cards first, above all in the tall columns.'),
  msg('Between two equal moves, play from the column with more hidden cards.'),
  msg('Send Aces and 2s up from the columns at once.'),
  msg('Hold middle cards back from the foundations: you may need to build on them.'),
  msg('Empty a column only when a King is ready to fill it.'),
];

export const questions = (): Entry[] => [
  [
    msg('Can every deal be won?'),
    msg(
      'No. Even knowing every card, and with unlimited passes, only about 9 in 10 can in Draw 1, and 8 in 10 in Draw 3. With Winnable Deals Only, New game leaves out the rest.',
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
    msg('What counts as help?'),
    msg(
      'Hint, Undo and Restart, and whatever tells you more than the cards show before the game ends, such as Review. Such a win still counts, but is not marked “without help”.',
    ),
  ],
  [
    msg('Is my game saved?'),
    msg(
      'Yes, after every move, unless the game tells you that it cannot. It is kept in this browser, which can erase it, so save a backup from Statistics now and then.',
    ),
  ],
  [
    msg('What leaves my device?'),
    msg('Nothing, unless you share it yourself. There are no accounts, adverts or trackers.'),
  ],
];
