import type { Card } from '../engine/cards.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import type { Step } from '../engine/record.ts';
import type { TapOutcome } from '../engine/tapping.ts';
import type { Question } from './shell/question-panel.ts';
import type { Settings } from '../settings/settings.ts';
import type { Action } from './actions.ts';
import type { PanelRequest } from './panel.ts';
import type { State } from './state.ts';

/** How the player made a move. */
export type Gesture = 'tap' | 'second-tap' | 'drag' | 'send-up' | 'finish';

/** What `update` decided. Effects are told of these, and decide none of them again. */
export type Happening =
  /** The first thing that each effect hears. */
  | { readonly type: 'started' }
  | { readonly type: 'lifted'; readonly card?: Card }
  | { readonly type: 'refused'; readonly refusal: Extract<TapOutcome, { kind: 'refuse' }> }
  | { readonly type: 'played'; readonly by: Gesture }
  /** A move on a timeline that takes moves. No game is changed. */
  | { readonly type: 'tried'; readonly step: Step; readonly move: Move }
  /** The table has another position or another game, for whatever cause. */
  | { readonly type: 'moved'; readonly from: Game; readonly to: Game }
  /** It follows the `moved` that brought another game to the table. */
  | { readonly type: 'other-game'; readonly game: Game }
  /** A kept game was changed in this tab. With `isProgress` false, only its clock was. */
  | { readonly type: 'changed'; readonly game: Game; readonly isProgress: boolean }
  /** Each comes before the `changed` that stores the game as ended, or replaces it. */
  | { readonly type: 'won' | 'lost'; readonly game: Game }
  /** The player brought a game of another slot to the table. */
  | { readonly type: 'switched' }
  | { readonly type: 'settings-changed'; readonly change: Partial<Settings> }
  | { readonly type: 'new-day' }
  /** Results, facts or photos were stored, by this tab or another. */
  | { readonly type: 'records-changed' | 'photos-changed' }
  /** The player asked for this, and it is about to run. */
  | { readonly type: 'acted'; readonly action: Action }
  | { readonly type: 'panel-wanted'; readonly request: PanelRequest }
  /** Without an `index`, the question was closed or withdrawn. */
  | { readonly type: 'answered'; readonly question: Question<unknown>; readonly index?: number };

export interface Change {
  readonly before: State;
  readonly after: State;
  readonly happenings: readonly Happening[];
}

/** How a command reports what it did. */
export type Tell = (happening: Happening) => void;

/** Is told of each change, once it is made. It may send commands. */
export type Effect = (change: Change) => unknown;

type OfType<Type extends Happening['type']> = Happening & { readonly type: Type };

/** The happenings of one type in a change. */
export const all = <Type extends Happening['type']>(
  { happenings }: Change,
  type: Type,
): OfType<Type>[] => happenings.filter((each): each is OfType<Type> => each.type === type);

export const has = ({ happenings }: Change, ...types: Happening['type'][]): boolean =>
  happenings.some(({ type }) => types.includes(type));
