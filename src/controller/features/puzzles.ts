// Opens puzzles, says when a move has lost one, and keeps which are solved.
import { msg, str } from '@lit/localize';
import { ACTIONS, PANELS, type Button } from '../../elements/buttons.ts';
import { listen } from '../../elements/events.ts';
import type { Notice } from '../../elements/view.ts';
import { createGame, hasEnded, recordOf, type Game } from '../../engine/game.ts';
import { replay } from '../../engine/replay.ts';
import { randomId } from '../../platform/random.ts';
import { nextUnsolved, puzzleFrom, PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { solvedPuzzles } from '../../storage/coaching.ts';
import { describeIdea } from '../../text/puzzles.ts';
import type { GameController } from '../game-controller.ts';
import { all, handleRequests, has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';

declare global {
  interface GameActions {
    'next-puzzle': true;
  }
  interface HTMLElementEventMap {
    'open-puzzle': CustomEvent<{ number: number }>;
  }
}

export const NEXT_PUZZLE: Button = { action: 'next-puzzle', label: () => msg('Next puzzle') };

const OWN_PUZZLE: Notice = {
  text: () => msg('Every card is shown, and this can still be won. Can you find the way?'),
};
const WRONG_MOVE: Notice = {
  text: () => msg('Good try, but there is no win from here.'),
  buttons: [{ ...ACTIONS.rewind, label: () => msg('Take it back') }],
};

type Moment = Pick<Game, 'start' | 'step'>;

function begin(controller: GameController, moment: Moment, puzzle: number, notice: Notice): void {
  const record = puzzleFrom(moment);
  const step = replay(record);
  if (!step.ok) throw new Error(`A puzzle does not replay: ${step.problem.cause}`);
  const game = { ...createGame(randomId(), record.start, step.value), practice: true, puzzle };
  controller.send({ type: 'begin', game, notice });
}

/** Plays a moment of the player's own game, the last at which it could be won, as a puzzle. */
export const openOwnPuzzle = (controller: GameController, moment: Moment): void =>
  begin(controller, moment, 0, OWN_PUZZLE);

/** Opens a numbered puzzle, or goes back to it if it is under way. */
export async function openPuzzle(controller: GameController, number: number): Promise<void> {
  const { numberedPuzzle } = await import('../../solver/puzzles/numbered.ts');
  const puzzle = numberedPuzzle(number);
  if (!puzzle) {
    const text = (): string => msg(str`Puzzles run from 1 to ${PUZZLE_COUNT}.`);
    return controller.send({ type: 'notify', notice: { text, buttons: [PANELS.puzzles] } });
  }
  const lesson = (): string => describeIdea(puzzle.idea).lesson;
  const notice = {
    text: () => msg(str`Find the way to win. Grey cards are face down. ${lesson()}`),
  };
  const kept = controller.state.games.puzzle;
  if (kept?.puzzle !== number || hasEnded(kept)) return begin(controller, puzzle, number, notice);
  controller.send({ type: 'switch', slot: 'puzzle', notice });
}

export const readSolvedPuzzles = async (): Promise<Set<number>> =>
  new Set([...(await solvedPuzzles.all()).keys()].map(Number));

export const puzzles: Feature = ({ controller, root, solver }) => {
  let checking: AbortController | undefined;

  async function checkForWin(game: Game, signal: AbortSignal): Promise<void> {
    const answer = await solver.ask('verdict', { record: recordOf(game), plan: game.plan }, signal);
    if (answer?.verdict === 'lost')
      controller.send({ type: 'advise', step: game.step, notice: WRONG_MOVE });
  }

  async function openNext({ puzzle }: Game): Promise<void> {
    const number = nextUnsolved(await readSolvedPuzzles(), puzzle);
    if (number === undefined)
      controller.send({ type: 'open-panel', request: { panel: 'puzzles' } });
    else await openPuzzle(controller, number);
  }

  listen(root, 'open-puzzle', ({ number }) => openPuzzle(controller, number));

  return (change) => {
    handleRequests(change, { 'next-puzzle': openNext });
    for (const { game } of all(change, 'won')) {
      if (game.puzzle) void solvedPuzzles.add(String(game.puzzle), { date: change.after.today });
    }
    if (!has(change, 'started', 'moved')) return;
    checking?.abort();
    const game = gameOnTable(change.after);
    if (game.puzzle !== undefined && game.step.count > 0 && !hasEnded(game))
      void checkForWin(game, (checking = new AbortController()).signal);
  };
};
