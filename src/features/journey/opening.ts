import { msg, str } from '@lit/localize';
import type { GameController } from '../../app/game-controller.ts';
import { createGame, hasEnded, recordOf, type Game } from '../../engine/game.ts';
import type { Kind } from '../../engine/kinds.ts';
import { replay } from '../../engine/replay.ts';
import { randomId } from '../../platform/random.ts';
import { kindOf, STEP_COUNT } from '../../solver/journey/chapters.ts';
import { puzzleFrom, PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { beginGame } from '../new-game/index.ts';
import { JOURNEY } from './index.ts';
import { loadSteps } from './tasks.ts';

type Numbered = Extract<Kind, { number: number }>;

/** Goes back to the game if it is under way. Otherwise it begins with no move to undo. */
async function open(
  controller: GameController,
  kind: Numbered,
  from: Pick<Game, 'start' | 'step'>,
): Promise<void> {
  const { games, slot } = controller.state;
  const kept = games.puzzle;
  if (kept?.kind.name === kind.name && kept.kind.number === kind.number && !hasEnded(kept))
    return slot === 'puzzle' ? undefined : controller.send({ type: 'switch', slot: 'puzzle' });
  const record = from.step.count === 0 ? recordOf(from) : puzzleFrom(from);
  const step = replay(record);
  if (!step.ok) throw new Error(`A step does not replay: ${step.problem.cause}`);
  await beginGame(controller, { ...createGame(randomId(), record.start, step.value), kind });
}

const refuse = (controller: GameController, text: () => string): void =>
  controller.send({ type: 'notify', notice: { text, buttons: [JOURNEY] } });

export async function openStep(controller: GameController, number: number): Promise<void> {
  const task = (await loadSteps()).journeyStep(number);
  if (!task)
    return refuse(controller, () => msg(str`The Journey’s steps run from 1 to ${STEP_COUNT}.`));
  const { goal, limit } = task;
  const isOpen = kindOf(number) === 'puzzle' || (kindOf(number) === 'lesson' && number > 1);
  return open(controller, { name: 'step', number, goal, limit, isOpen }, task);
}

export async function openPuzzle(controller: GameController, number: number): Promise<void> {
  const puzzle = (await loadSteps()).numberedPuzzle(number);
  if (!puzzle) return refuse(controller, () => msg(str`Puzzles run from 1 to ${PUZZLE_COUNT}.`));
  return open(controller, { name: 'puzzle', number }, puzzle);
}
