import { msg } from '@lit/localize';
import { CHOICES, type Settings } from '../settings/settings.ts';
import { drawName, passesName, scoringName } from './records.ts';

interface SettingText {
  readonly label: string;
  readonly note?: string;
  /** In the order of the setting's values. */
  readonly options?: readonly string[];
}

type Name =
  | 'draw'
  | 'scoring'
  | 'passes'
  | 'foundations'
  | 'showBank'
  | 'winnableOnly'
  | 'difficulty'
  | 'autoMove'
  | 'autoPlay'
  | 'hints'
  | 'liveVerdict'
  | 'sound'
  | 'haptics'
  | 'reduceMotion'
  | 'language'
  | 'verbosity';

const autoMoveNote = (autoMove: Settings['autoMove']): string =>
  ({
    off: msg('A tap lifts a card, and a second tap moves it.'),
    single: msg('One tap moves a card that has only one place to go.'),
    always: msg('One tap moves a card to its best place.'),
  })[autoMove];

/** The words of each row in Settings. */
export const settingText = ({ autoMove }: Settings): Record<Name, SettingText> => ({
  draw: { label: msg('Cards turned at a time'), options: CHOICES.draw.map(drawName) },
  scoring: { label: msg('Scoring'), options: CHOICES.scoring.map(scoringName) },
  passes: { label: msg('Passes through the stock'), options: CHOICES.passes.map(passesName) },
  foundations: {
    label: msg('Suit-Restricted Foundations'),
    note: msg('Each foundation takes only the suit that is marked on it.'),
  },
  showBank: { label: msg('Show the bank'), note: msg('Your running total from Vegas games.') },
  winnableOnly: {
    label: msg('Winnable Deals Only'),
    note: msg('Every new game is proved to have a way to win.'),
  },
  difficulty: {
    label: msg('Difficulty'),
    options: [msg('Any'), msg('Easy'), msg('Medium'), msg('Hard')],
  },
  autoMove: {
    label: msg('Auto-Move'),
    note: autoMoveNote(autoMove),
    options: [msg('Off'), msg('One place'), msg('Always')],
  },
  autoPlay: {
    label: msg('Auto-play'),
    note: msg('Cards that are no longer needed go up by themselves.'),
  },
  hints: {
    label: msg('Hints'),
    note: msg(
      'All-seeing hints know the face-down cards, and keep a game winnable. Fair hints use only what you have seen, and can be wrong.',
    ),
    options: [msg('All-seeing'), msg('Fair')],
  },
  liveVerdict: {
    label: msg('Live indicator'),
    note: msg('Shows after each move whether the game can still be won. It counts as help.'),
  },
  sound: { label: msg('Sound') },
  haptics: { label: msg('Haptics') },
  reduceMotion: { label: msg('Reduce Animations') },
  language: {
    label: msg('Language'),
    note: msg('Languages other than English are machine translations.'),
    options: [msg('Automatic'), 'English', 'Español', 'Deutsch', 'Français', '日本語'],
  },
  verbosity: {
    label: msg('Screen reader announcements'),
    options: [msg('Full'), msg('Brief')],
  },
});
