import type { Settings } from '../../settings/settings.ts';
import { cascade } from './cascade.ts';
import { pinwheel, fireworks, heart, peacock, ribbons, spiral, wheel } from './formations.ts';
import type { Show } from './show.ts';

export type ShowName = Exclude<Settings['show'], 'in-turn'>;

export const SHOWS: Record<ShowName, Show> = {
  cascade,
  wheel,
  fireworks,
  peacock,
  ribbons,
  spiral,
  heart,
  pinwheel,
};
