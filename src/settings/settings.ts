import { DEFAULT_RULES, RULE_VALUES, type Rules } from '../engine/rules.ts';
import { AUTO_MOVE_VALUES } from '../engine/tapping.ts';

const OFF_FIRST = [false, true] as const;
const ON_FIRST = [true, false] as const;

/** The values of each setting that is a choice. The first is its default. */
export const CHOICES = {
  ...RULE_VALUES,
  showBank: OFF_FIRST,
  winnableOnly: ON_FIRST,
  /** Winnable deals must need no peeking too. On for a new player, and off in older settings. */
  fairOnly: OFF_FIRST,
  difficulty: ['any', 'easy', 'medium', 'hard'],
  autoMove: AUTO_MOVE_VALUES,
  autoPlay: OFF_FIRST,
  hints: ['all-seeing', 'fair'],
  liveVerdict: OFF_FIRST,
  face: ['auto', 'classic', 'large', 'night'],
  fourColour: OFF_FIRST,
  /** Larger ranks, text, buttons and highlights, all together. */
  largePrint: OFF_FIRST,
  back: [
    'midnight',
    'lattice',
    'deco',
    'waves',
    'stars',
    'bloom',
    'tartan',
    'honey',
    'porcelain',
    'compass',
    'feathers',
    'royal',
  ],
  table: [
    'green',
    'blue',
    'wine',
    'slate',
    'walnut',
    'dusk',
    'lagoon',
    'leather',
    'marble',
    'aurora',
  ],
  show: [
    'in-turn',
    'cascade',
    'wheel',
    'fireworks',
    'peacock',
    'ribbons',
    'spiral',
    'heart',
    'pinwheel',
  ],
  appearance: ['system', 'light', 'dark'],
  layout: ['top', 'bottom'],
  leftHanded: OFF_FIRST,
  showTargets: ON_FIRST,
  speed: ['normal', 'slow', 'fast', 'instant'],
  showScore: ON_FIRST,
  showClock: ON_FIRST,
  sound: ON_FIRST,
  haptics: ON_FIRST,
  reduceMotion: ['system', true, false],
  verbosity: ['full', 'brief'],
  language: ['system', 'en', 'es', 'de', 'fr', 'ja'],
} as const;

export type ChoiceName = keyof typeof CHOICES;
type Choices = { readonly [Name in ChoiceName]: (typeof CHOICES)[Name][number] };

export interface Settings extends Choices {
  /** From 0 to 1. */
  readonly volume: number;
  /** The id of the photo that covers the table, or `''` for none. */
  readonly photo: string;
  /** How much the photo is darkened, from 0 to 1. */
  readonly photoDim: number;
  /** Signs the player's challenges and answers. */
  readonly playerName: string;
}

const text = (value: unknown): string => (typeof value === 'string' ? value : '');
const fraction = (value: unknown, fallback: number): number =>
  typeof value === 'number' && value >= 0 && value <= 1 ? value : fallback;

/** Settings from unchecked values. One that is missing or not valid gets its default. */
export function toSettings(values: Readonly<Record<string, unknown>>): Settings {
  const choices = Object.entries<readonly unknown[]>(CHOICES).map(([name, allowed]) => [
    name,
    allowed.includes(values[name]) ? values[name] : allowed[0],
  ]);
  return {
    ...(Object.fromEntries(choices) as Choices),
    volume: fraction(values.volume, 0.6),
    photo: text(values.photo),
    playerName: text(values.playerName),
    photoDim: fraction(values.photoDim, 0.15),
  };
}

export const DEFAULT_SETTINGS: Settings = toSettings({ ...DEFAULT_RULES, fairOnly: true });

/** The rules that the next new game is dealt with. */
export const rulesOf = ({ draw, scoring, passes, foundations }: Settings): Rules => ({
  draw,
  scoring,
  passes,
  foundations,
});
