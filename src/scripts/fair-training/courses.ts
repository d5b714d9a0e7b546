import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import type { Lesson } from './self-play.ts';

/** How one network is trained. */
export interface Course {
  /** Of its file in `src/solver/fair/weights`. */
  readonly name: string;
  /** Hidden units: a multiple of eight. */
  readonly width: number;
  readonly games: number;
  /** Played in turn. */
  readonly lessons: readonly Lesson[];
}

const lessons = (times: number, rules: Partial<Rules>, looksFirst = false): Lesson[] =>
  Array.from({ length: times }, () => ({ rules: { ...DEFAULT_RULES, ...rules }, looksFirst }));

// Hints look through a free stock first, but they are also asked for by people who did not.
export const COURSES: readonly Course[] = [
  {
    name: 'draw-three',
    width: 24,
    games: 300_000,
    lessons: [...lessons(15, { draw: 3 }, true), ...lessons(1, { draw: 3 })],
  },
  {
    name: 'general',
    width: 16,
    games: 40_000,
    lessons: [
      ...lessons(4, { draw: 1 }, true),
      ...lessons(1, { draw: 1, passes: 3 }),
      ...lessons(2, { draw: 1, passes: 1 }),
      ...lessons(2, { draw: 3, passes: 3 }),
      ...lessons(1, { draw: 3, passes: 1 }),
    ],
  },
];
