import { hasEnded, movesLeft, scoreOf, type Game } from '../engine/game.ts';
import { goalOf, isOpen, stepOf } from '../engine/kinds.ts';
import { TURN } from '../engine/moves.ts';
import { COLUMNS, isAllFaceUp } from '../engine/position.ts';
import { advance } from '../engine/record.ts';
import type { TableView } from '../table/table-view.ts';
import { isEnabled, type Action } from './actions.ts';
import type { AppView, Figures, Notice } from './app-view.ts';
import { gameOnShow, gameOnTable, isAsking, isInPlay, stepOnShow, type State } from './state.ts';

/** What the app and its features offer between them. */
export interface Offered extends Pick<Figures, 'nameGame'> {
  /** The table of actions. */
  readonly actions: readonly Action[];
}

/** The table has one place for a notice. */
export function noticeOnShow(state: State): Notice | undefined {
  const { mode, cues, stuck, warning, sheet } = state;
  if (mode.kind !== 'playing') return undefined;
  if (cues.notice) return cues.notice;
  if (hasEnded(gameOnTable(state))) return warning ?? (sheet ? undefined : cues.ending);
  return stuck && !stuck.isDismissed ? stuck.notice : warning;
}

export const canFinish = (state: State): boolean =>
  state.finish !== undefined &&
  isInPlay(state) &&
  !goalOf(gameOnTable(state)) &&
  isAllFaceUp(gameOnTable(state).step.position);

/** A score never falls below nothing, so a recycle may cost less than its full price. */
export function recycleCost(state: State): number {
  const game = gameOnTable(state);
  const { step } = game;
  const hasScore = state.settings.showScore && !goalOf(game);
  if (step.position.stock.length > 0 || !isInPlay(state) || !hasScore) return 0;
  return step.score - (advance(step, TURN) ?? step).score;
}

const COLUMN_MARKS = COLUMNS.map((pile) => [{ pile, tone: 'named' }] as const);

/** The columns bear no numbers, so one that is to be uncovered is marked. */
function goalMark(game: Game): TableView['highlights'] {
  const goal = goalOf(game);
  return goal && 'uncover' in goal && !hasEnded(game) ? COLUMN_MARKS[goal.uncover[0]] : undefined;
}

function tableView(state: State): TableView {
  const { mode, cues } = state;
  const game = gameOnShow(state);
  return {
    position: stepOnShow(state).position,
    dealKey: String(game.start),
    isInPlay: isInPlay(state) || isAsking(state),
    recycleCost: recycleCost(state),
    lifted: cues.lifted,
    refusal: cues.refusal,
    highlights:
      mode.kind === 'replaying'
        ? mode.timeline.highlights?.get(mode.index)
        : (cues.highlights ?? goalMark(game)),
    lastMove: isInPlay(state) ? cues.lastMove : undefined,
    open: isOpen(game),
  };
}

function figures(state: State, { nameGame }: Offered): Figures {
  const [game, step] = [gameOnShow(state), stepOnShow(state)];
  const { kind, start, grade, dealt } = game;
  const { mode } = state;
  const isReplay = mode.kind === 'replaying';
  const hasBank =
    state.settings.showBank && step.position.rules.scoring === 'vegas' && !stepOf(game);
  return {
    ...{ nameGame, kind, start, grade, dealt },
    score: step === game.step && !isReplay ? scoreOf(game) : step.score,
    moves: step.count,
    position: step.position,
    bank: hasBank ? state.bank : undefined,
  };
}

/** The earlier object if it holds the same values, so that its element need not draw again. */
function reuse<Part extends object>(part: Part, earlier?: Part): Part {
  const keys = Object.keys(part) as (keyof Part)[];
  const isSame = earlier && keys.length === Object.keys(earlier).length;
  return isSame && keys.every((key) => part[key] === earlier[key]) ? earlier : part;
}

/** What the page shows for a state. Parts that have not changed are those of the view `before`. */
export function viewOf(state: State, offered: Offered, before?: AppView): AppView {
  const { mode, cues, sheet } = state;
  const disabled = offered.actions.filter((action) => !isEnabled(action, state));
  const notice = noticeOnShow(state);
  // The table then takes no move, and only the notice says why.
  const isOutOfMoves = movesLeft(gameOnTable(state)) === 0;
  const view: AppView = {
    table: reuse(tableView(state), before?.table),
    figures: reuse(figures(state, offered), before?.figures),
    disabled: reuse<readonly Action[]>(disabled, before?.disabled),
    canFinish: canFinish(state),
    isCovered: sheet?.kind === 'question' && !!sheet.question.coversCards,
    notice,
    canDismiss: notice !== cues.ending && !(notice === cues.notice && isOutOfMoves),
    playhead: mode.kind === 'replaying' ? mode : undefined,
  };
  return reuse(view, before);
}
