// A row for each setting that Settings shows. Games has the rules, and Themes the look.
import { msg } from '@lit/localize';
import type { ChoiceName, Settings } from '../../settings/settings.ts';
import { formatLocale } from '../../text/locale.ts';

export interface Row {
  readonly name: ChoiceName | 'volume';
  /** `main` is for the few that most people change. The others are under More. */
  readonly section: 'main' | 'playing' | 'showing' | 'senses';
  readonly label: string;
  readonly note?: string;
  /** Each value with its name. A row without them is a switch, or a slider for a number. */
  readonly options?: readonly (readonly [unknown, string])[];
  /** A switch's values for on and off, if they are not true and false. */
  readonly values?: readonly [unknown, unknown];
}

const autoMoveNote = ({ autoMove }: Settings): string =>
  ({
    off: msg('Turn it on to move a card with one tap instead of two.'),
    single: msg('One tap moves a card that has only one place to go.'),
    always: msg('One tap moves a card to its best place.'),
  })[autoMove];

export const rowsFor = (settings: Settings): Row[] => [
  {
    name: 'largePrint',
    section: 'main',
    label: msg('Large print'),
    note: msg('Bigger ranks, words and buttons.'),
  },
  {
    name: 'autoMove',
    section: 'main',
    label: msg('Auto-Move'),
    note: autoMoveNote(settings),
    options: [
      ['off', msg('Off')],
      ['single', msg('When obvious', { desc: 'Auto-Move, for a card with one place to go' })],
      ['always', msg('Always')],
    ],
  },
  {
    name: 'autoPlay',
    section: 'main',
    label: msg('Send safe cards up for me'),
    note:
      settings.draw === 1
        ? msg('Cards that you no longer need go to the foundations.')
        : msg('Cards that you no longer need go from the columns to the foundations.'),
  },
  { name: 'leftHanded', section: 'main', label: msg('Left-handed layout') },
  { name: 'sound', section: 'main', label: msg('Sound') },
  { name: 'haptics', section: 'main', label: msg('Haptics'), note: msg('Vibrates as you play.') },
  { name: 'reduceMotion', section: 'main', label: msg('Reduce Animations') },
  {
    name: 'language',
    section: 'main',
    label: msg('Language'),
    note: formatLocale().startsWith('en') ? undefined : msg('This is a machine translation.'),
    options: [
      ['system', msg('Automatic')],
      ['en', 'English'],
      ['es', 'Español'],
      ['de', 'Deutsch'],
      ['fr', 'Français'],
      ['ja', '日本語'],
    ],
  },
  {
    name: 'hints',
    section: 'playing',
    label: msg('Hints may peek at hidden cards'),
    note: msg(
      'Otherwise they know only what you have seen, and can be wrong. On the Journey they always peek.',
    ),
    values: ['all-seeing', 'fair'],
  },
  {
    name: 'liveVerdict',
    section: 'playing',
    label: msg('Warn me when a move loses'),
    note: msg('A win is then not marked “without help”.'),
  },
  { name: 'showTargets', section: 'playing', label: msg('Show where a lifted card can go') },
  {
    name: 'layout',
    section: 'showing',
    label: msg('Stock and foundations at the bottom'),
    note: msg('There they are under your thumb.'),
    values: ['bottom', 'top'],
  },
  { name: 'showScore', section: 'showing', label: msg('Show the score') },
  { name: 'showClock', section: 'showing', label: msg('Show the clock') },
  {
    name: 'showBank',
    section: 'showing',
    label: msg('Show the bank'),
    note: msg('Your running total from Vegas games.'),
  },
  { name: 'volume', section: 'senses', label: msg('Volume') },
  {
    name: 'speed',
    section: 'senses',
    label: msg('Animation speed'),
    options: [
      ['slow', msg('Slow')],
      ['normal', msg('Normal')],
      ['fast', msg('Fast')],
      ['instant', msg('Instant')],
    ],
  },
  {
    name: 'verbosity',
    section: 'senses',
    label: msg('Shorter messages for screen readers'),
    note: msg('For players whose device reads the game aloud.'),
    values: ['brief', 'full'],
  },
];
