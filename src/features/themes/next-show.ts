import type { Settings } from '../../settings/settings.ts';
import { inLocalStorage } from '../../storage/backlog.ts';
import type { Show } from '../../table/celebration/show.ts';
import { SHOWS } from '../../table/celebration/shows.ts';
import { ownedOf } from './rewards.ts';

const KEY = 'klondike-shows-played';

let played = Number(inLocalStorage((storage) => storage.getItem(KEY))) >>> 0;

/** The chosen show, or else the next in turn of a player who has finished these chapters. */
export function nextShow({ show }: Settings, chapters: readonly number[]): Show {
  if (show !== 'in-turn') return SHOWS[show];
  const owned = ownedOf('show', chapters).filter((each) => each !== 'in-turn');
  const name = owned[played++ % owned.length];
  inLocalStorage((storage) => storage.setItem(KEY, String(played)));
  return SHOWS[name];
}
