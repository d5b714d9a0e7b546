import { msg } from '@lit/localize';
import { CHOICES, type ChoiceName, type Settings } from '../../settings/settings.ts';
import { drawName, passesName, scoringName } from '../../text/records.ts';

interface SettingText {
  readonly label: string;
  readonly note?: string;
  /** Each value with its name. A setting without them is a switch. */
  readonly options?: readonly (readonly [unknown, string])[];
  /** A switch's values, if they are not true and false. */
  readonly on?: unknown;
  readonly off?: unknown;
}

/** The settings that are shown as rows. Themes has pictures for the others. */
export type SettingName = Exclude<
  ChoiceName,
  'face' | 'fourColour' | 'back' | 'table' | 'show' | 'appearance'
>;

const named = <Value>(
  values: readonly Value[],
  name: (value: Value) => string,
): [Value, string][] => values.map((value) => [value, name(value)]);

const autoMoveNote = (autoMove: Settings['autoMove']): string =>
  ({
    off: msg('A tap lifts a card, and a second tap moves it.'),
    single: msg('One tap moves a card that has only one place to go.'),
    always: msg('One tap moves a card to its best place.'),
  })[autoMove];

/** The words of each setting's row. */
export const settingText = ({ autoMove }: Settings): Record<SettingName, SettingText> => ({
  draw: { label: msg('Cards turned at a time'), options: named(CHOICES.draw, drawName) },
  scoring: { label: msg('Scoring'), options: named(CHOICES.scoring, scoringName) },
  passes: { label: msg('Passes through the stock'), options: named(CHOICES.passes, passesName) },
  foundations: {
    label: msg('Suit-Restricted Foundations'),
    note: msg('Each foundation takes only the suit that is marked on it.'),
    on: 'fixed',
    off: 'any',
  },
  showBank: { label: msg('Show the bank'), note: msg('Your running total from Vegas games.') },
  winnableOnly: {
    label: msg('Winnable Deals Only'),
    note: msg('Every new game is proved to have a way to win.'),
  },
  fairOnly: {
    label: msg('No peeking needed'),
    note: msg('Good play alone can win it, without knowing the face-down cards.'),
  },
  difficulty: {
    label: msg('Difficulty'),
    options: [
      ['any', msg('Any')],
      ['easy', msg('Easy')],
      ['medium', msg('Medium')],
      ['hard', msg('Hard')],
    ],
  },
  autoMove: {
    label: msg('Auto-Move'),
    note: autoMoveNote(autoMove),
    options: [
      ['off', msg('Off')],
      ['single', msg('One place')],
      ['always', msg('Always')],
    ],
  },
  autoPlay: {
    label: msg('Auto-play'),
    note: msg(
      'Cards that are no longer needed go up by themselves, but in Draw 3 not from the waste.',
    ),
  },
  showTargets: { label: msg('Show where a lifted card can go') },
  hints: {
    label: msg('Hints'),
    note: msg(
      'All-seeing hints know the face-down cards, and keep a game winnable. Fair hints use only what you have seen, and can be wrong.',
    ),
    options: [
      ['all-seeing', msg('All-seeing')],
      ['fair', msg('Fair')],
    ],
  },
  liveVerdict: {
    label: msg('Live indicator'),
    note: msg('Shows after each move whether the game can still be won. It counts as help.'),
  },
  layout: {
    label: msg('Stock and foundations'),
    note: msg('At the bottom, they are under your thumb.'),
    options: [
      ['top', msg('At the top')],
      ['bottom', msg('At the bottom')],
    ],
  },
  leftHanded: {
    label: msg('Left-handed layout'),
    note: msg('Swaps the stock and the foundations.'),
  },
  largePrint: { label: msg('Large print'), note: msg('Bigger cards, words and buttons.') },
  showScore: { label: msg('Show the score') },
  showClock: { label: msg('Show the clock') },
  sound: { label: msg('Sound') },
  haptics: { label: msg('Haptics') },
  speed: {
    label: msg('Animation speed'),
    options: [
      ['slow', msg('Slow')],
      ['normal', msg('Normal')],
      ['fast', msg('Fast')],
      ['instant', msg('Instant')],
    ],
  },
  reduceMotion: { label: msg('Reduce Animations') },
  language: {
    label: msg('Language'),
    note: msg('Languages other than English are machine translations.'),
    options: [
      ['system', msg('Automatic')],
      ['en', 'English'],
      ['es', 'Español'],
      ['de', 'Deutsch'],
      ['fr', 'Français'],
      ['ja', '日本語'],
    ],
  },
  verbosity: {
    label: msg('Screen reader announcements'),
    options: [
      ['full', msg('Full')],
      ['brief', msg('Brief')],
    ],
  },
});
