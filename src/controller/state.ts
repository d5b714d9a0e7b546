import type { Settings } from '../settings/settings.ts';
import type { Games } from './games.ts';
import type { Marks } from './marks.ts';
import type { Watched } from './watched.ts';

/** The state that the controller and its collaborators share. */
export interface State {
  readonly games: Games;
  readonly settings: Watched<Settings>;
  readonly marks: Marks;
}
