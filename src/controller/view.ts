import { msg } from '@lit/localize';
import { ACTIONS, PANELS } from '../elements/buttons.ts';
import type { TableView } from '../elements/table/table-view.ts';
import type { AppView, Figures, Notice } from '../elements/view.ts';
import { canCashOut, hasEnded, hasWon, scoreOf } from '../engine/game.ts';
import { movableCards, targetsOf } from '../engine/moves.ts';
import { isAllFaceUp } from '../engine/position.ts';
import { isSideGame } from '../engine/slots.ts';
import { unavailableActions } from './commands/actions.ts';
import { gameOnShow, gameOnTable, stepOnShow, type State } from './state.ts';
import { highlightsAt, playbackView, verdictAt } from './timeline.ts';

const { undo, rewind, restart, review } = ACTIONS;
const noMovesLeft = (): string => msg('No useful moves left.');
const STUCK: Notice = { text: noMovesLeft, buttons: [undo, rewind, restart, ACTIONS['new-game']] };
const STUCK_IN_VEGAS: Notice = { text: noMovesLeft, buttons: [undo, rewind, ACTIONS['cash-out']] };
const WON: Notice = {
  text: () => msg('You won this game.'),
  buttons: [PANELS.result, review],
  isLasting: true,
};
const CASHED_OUT: Notice = { ...WON, text: () => msg('You cashed out.') };

const NO_TARGETS: TableView['targets'] = new Map();

/** The table has one place for a notice. */
export function noticeOnShow(state: State): Notice | undefined {
  const { mode, cues, stuck, warning, sheet } = state;
  if (mode.kind !== 'playing') return undefined;
  const game = gameOnTable(state);
  if (cues.notice) return cues.notice;
  if (!hasEnded(game) && stuck === 'shown') return canCashOut(game) ? STUCK_IN_VEGAS : STUCK;
  if (warning || sheet || !hasEnded(game)) return warning;
  return hasWon(game) ? WON : CASHED_OUT;
}

export const canFinish = (state: State): boolean =>
  state.finish !== undefined &&
  state.mode.kind === 'playing' &&
  !hasEnded(gameOnTable(state)) &&
  isAllFaceUp(gameOnTable(state).step.position);

function targetsOnShow(state: State, before?: TableView): TableView['targets'] {
  const game = gameOnTable(state);
  const { position } = game.step;
  if (state.mode.kind !== 'playing' || hasEnded(game)) return NO_TARGETS;
  if (before?.position === position && before.targets !== NO_TARGETS) return before.targets;
  return new Map(movableCards(position).map((card) => [card, targetsOf(position, card)]));
}

function tableView(state: State, before?: TableView): TableView {
  const { mode, cues } = state;
  const { start, puzzle } = gameOnShow(state);
  return {
    position: stepOnShow(state).position,
    dealKey: String(start),
    targets: targetsOnShow(state, before),
    lifted: cues.lifted,
    refusal: cues.refusal,
    highlights: mode.kind === 'replaying' ? highlightsAt(mode) : cues.highlights,
    lastMove: mode.kind === 'playing' && !hasEnded(gameOnTable(state)) ? cues.lastMove : undefined,
    open: puzzle !== undefined,
  };
}

function figures(state: State): Figures {
  const [game, step] = [gameOnShow(state), stepOnShow(state)];
  const { start, daily, practice, grade, puzzle } = game;
  const isReplay = state.mode.kind === 'replaying';
  const hasBank = state.settings.showBank && step.position.rules.scoring === 'vegas';
  return {
    ...{ start, daily, practice, grade, puzzle },
    score: step === game.step && !isReplay ? scoreOf(game) : step.score,
    moves: step.count,
    position: step.position,
    bank: hasBank ? state.records.bank : undefined,
    verdict: state.mode.kind === 'replaying' ? verdictAt(state.mode) : state.cues.verdict,
  };
}

/** The way in to today's Daily shows beside the player's real games, yesterday's Daily among them. */
function offersDaily(state: State): boolean {
  const game = gameOnTable(state);
  return state.mode.kind === 'playing' && !isSideGame(game) && game.daily !== state.today;
}

/** The earlier object if it holds the same values, so that its element need not draw again. */
function reuse<Part extends object>(part: Part, earlier?: Part): Part {
  const keys = Object.keys(part) as (keyof Part)[];
  const isSame = earlier && keys.length === Object.keys(earlier).length;
  return isSame && keys.every((key) => part[key] === earlier[key]) ? earlier : part;
}

/** What the page shows for a state. Parts that have not changed are those of the view `before`. */
export function viewOf(state: State, before?: AppView): AppView {
  const { mode, records } = state;
  const view: AppView = {
    table: reuse(tableView(state, before?.table), before?.table),
    figures: reuse(figures(state), before?.figures),
    unavailable: reuse(unavailableActions(state), before?.unavailable),
    canFinish: canFinish(state),
    hasSheet: state.sheet !== undefined,
    notice: noticeOnShow(state),
    playback: mode.kind === 'replaying' ? playbackView(mode) : undefined,
    dailyOffer: offersDaily(state) ? records.dailyOffer : undefined,
  };
  return reuse(view, before);
}
