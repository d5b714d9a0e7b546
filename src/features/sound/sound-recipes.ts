import type { Beat } from '../../app/beats.ts';

/** A sound, and how long after the move it falls. */
export interface Cue {
  readonly name: Beat['name'] | 'refuse' | 'win';
  readonly ms: number;
  /** Of the card that goes up. */
  readonly rank?: number;
}

/** One part of a sound. Times are in seconds, and pitches in hertz. */
export interface Voice {
  /** A sine wave, or noise in a band around the pitch. */
  readonly kind: 'tone' | 'noise';
  readonly at: number;
  readonly attack: number;
  readonly length: number;
  readonly level: number;
  readonly pitch: readonly [from: number, to: number];
}

/** Card stock sliding over card stock. */
const swish = (at: number, length: number, level: number, ...pitch: Voice['pitch']): Voice => ({
  kind: 'noise',
  at,
  attack: length * 0.35,
  length,
  level,
  pitch,
});

/** The edge of a card as it lands. */
const tick = (at: number, level: number, pitch: number): Voice => ({
  ...swish(at, 0.05, level, pitch, pitch * 0.6),
  attack: 0.002,
});

const tone = (at: number, length: number, level: number, ...pitch: Voice['pitch']): Voice => ({
  kind: 'tone',
  at,
  attack: 0.005,
  length,
  level,
  pitch,
});

/** A small bell, some semitones above the C in the middle of the treble staff. */
function bell(at: number, length: number, level: number, semitones: number): Voice[] {
  const pitch = 523.25 * 2 ** (semitones / 12);
  return [
    tone(at, length, level, pitch, pitch),
    tone(at, length / 2, level / 4, pitch * 2, pitch * 2),
    tone(at, length / 5, level / 10, pitch * 4, pitch * 4),
  ];
}

const repeat = (count: number, voice: (index: number) => Voice): Voice[] =>
  Array.from({ length: count }, (_, index) => voice(index));

/** A foundation climbs the major scale, from its Ace to the keynote at its King. */
const SCALE = [-8, -7, -5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12];

export const RECIPES: Record<Cue['name'], (cue: Cue) => Voice[]> = {
  deal: () => repeat(14, (card) => tick(card * 0.055, 0.5 - card * 0.015, 2300 + (card % 3) * 300)),
  flip: () => [swish(0, 0.09, 0.35, 1400, 3600), tick(0.06, 0.35, 2800)],
  place: () => [tick(0, 0.7, 1700), tone(0, 0.08, 0.25, 240, 130)],
  foundation: ({ rank = 1 }) => [tick(0, 0.45, 1900), ...bell(0.01, 0.4, 0.15, SCALE[rank - 1])],
  suit: () => [
    tick(0, 0.45, 1900),
    ...[12, 16, 19].flatMap((note, beat) => bell(0.01 + beat * 0.07, 0.6, 0.12, note)),
  ],
  'last-flip': () => [
    tick(0, 0.35, 2800),
    ...[7, 12, 14, 19].flatMap((note, beat) => bell(0.02 + beat * 0.05, 0.35, 0.07, note)),
  ],
  // Pitched high enough for a phone's speaker, which gives little below 250 Hz.
  refuse: () => [tone(0, 0.1, 0.25, 330, 270), tone(0.1, 0.14, 0.22, 280, 220)],
  recycle: () => [
    swish(0, 0.3, 0.3, 2800, 1100),
    ...repeat(7, (card) => tick(0.02 + card * 0.026, 0.25, 3000 - card * 150)),
    tick(0.25, 0.55, 1500),
  ],
  win: () => [
    ...[0, 4, 7, 12].flatMap((note, beat) => bell(beat * 0.11, 0.7, 0.16, note)),
    ...[-12, 4, 7, 16].flatMap((note, beat) => bell(0.52 + beat * 0.015, 1.6, 0.11, note)),
  ],
};
