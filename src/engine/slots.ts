import type { Game } from './game.ts';

/**
 * The places in which games are kept, one game in each, and which games belong there. A game takes
 * the last place that fits it.
 */
const BELONGS = {
  ordinary: () => true,
  daily: (game) => game.daily !== undefined,
  puzzle: (game) => game.puzzle !== undefined,
  practice: (game) => !!(game.guided ?? game.tryout),
} satisfies Record<string, (game: Game) => boolean>;

export type Slot = keyof typeof BELONGS;

export const SLOTS = Object.keys(BELONGS) as readonly Slot[];

export const slotOf = (game: Game): Slot =>
  SLOTS.findLast((slot) => BELONGS[slot](game)) ?? SLOTS[0];

/** Practice that is kept beside the player's real games. Nothing is lost when it is replaced. */
export const isSideGame = (game: Game): boolean => game.practice && slotOf(game) !== 'ordinary';
