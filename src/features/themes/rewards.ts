// What each chapter of the Journey gives. Every other back, table and show is free.
import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { CHOICES, type Settings } from '../../settings/settings.ts';
import { backPicture, showPicture, tablePicture } from './pictures.ts';
import { backNames, showNames, tableNames } from './words.ts';

export interface Reward {
  readonly name: () => string;
  /** What sort of thing it is, such as "Card back". */
  readonly kind: () => string;
  /** As wide as its parent. It needs `pictureStyles`. */
  readonly preview: () => TemplateResult;
  /** The change of settings that puts it to use. */
  readonly choice: Partial<Settings>;
}

const back = (back: Settings['back']): Reward => ({
  name: () => backNames()[back],
  kind: () => msg('Card back'),
  preview: () => backPicture(back),
  choice: { back },
});

const table = (table: Settings['table']): Reward => ({
  name: () => tableNames()[table],
  kind: () => msg('Table'),
  preview: () => tablePicture(table),
  choice: { table, photo: '' },
});

const show = (show: Settings['show']): Reward => ({
  name: () => showNames()[show],
  kind: () => msg('Win show', { desc: 'What the cards do when a game is won' }),
  preview: () => showPicture(show),
  choice: { show },
});

/** From the first chapter to the twelfth. */
export const REWARDS: readonly Reward[] = [
  back('honey'),
  table('lagoon'),
  show('heart'),
  back('porcelain'),
  table('leather'),
  show('spiral'),
  back('compass'),
  table('marble'),
  back('feathers'),
  show('pinwheel'),
  table('aurora'),
  back('royal'),
];

/** The backs, tables or shows of a player who has finished these chapters, which count from 1. */
export function ownedOf<Name extends 'back' | 'table' | 'show'>(
  name: Name,
  chapters: readonly number[],
): Settings[Name][] {
  const locked = REWARDS.filter((_, at) => !chapters.includes(at + 1));
  const values = CHOICES[name] as readonly unknown[] as readonly Settings[Name][];
  return values.filter((value) => !locked.some(({ choice }) => choice[name] === value));
}
