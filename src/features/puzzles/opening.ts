import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { createGame, hasEnded, type Game } from '../../engine/game.ts';
import { puzzleOf } from '../../engine/kinds.ts';
import { replay } from '../../engine/replay.ts';
import { randomId } from '../../platform/random.ts';
import { numberedPuzzle } from '../../solver/puzzles/numbered.ts';
import { nextUnsolved, puzzleFrom, PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { beginGame } from '../new-game/index.ts';
import { PUZZLES, solvedPuzzles } from './index.ts';
import { describeIdea } from './words.ts';

type Moment = Pick<Game, 'start' | 'step'>;

function begin(controller: GameController, moment: Moment, puzzle: number, notice: Notice): void {
  const record = puzzleFrom(moment);
  const step = replay(record);
  if (!step.ok) throw new Error(`A puzzle does not replay: ${step.problem.cause}`);
  const kind = { name: 'puzzle', number: puzzle } as const;
  const game = { ...createGame(randomId(), record.start, step.value), kind };
  void beginGame(controller, game, notice);
}

/** Opens a numbered puzzle, or goes back to it if it is under way. */
export function openPuzzle(controller: GameController, number: number): void {
  const puzzle = numberedPuzzle(number);
  if (!puzzle) {
    const text = (): string => msg(str`Puzzles run from 1 to ${PUZZLE_COUNT}.`);
    return controller.send({ type: 'notify', notice: { text, buttons: [PUZZLES] } });
  }
  const lesson = (): string => describeIdea(puzzle.idea).lesson;
  const notice = {
    text: () => msg(str`Find the way to win. Grey cards are face down. ${lesson()}`),
  };
  const kept = controller.state.games.puzzle;
  if (!kept || puzzleOf(kept) !== number || hasEnded(kept))
    return begin(controller, puzzle, number, notice);
  controller.send({ type: 'switch', slot: 'puzzle', notice });
}

export const readSolvedPuzzles = async (): Promise<Set<number>> =>
  new Set([...(await solvedPuzzles.all()).keys()].map(Number));

export async function openNext(services: Services, game: Game): Promise<void> {
  const number = nextUnsolved(await readSolvedPuzzles(), puzzleOf(game));
  if (number === undefined) PUZZLES.run(services, game);
  else openPuzzle(services.controller, number);
}
