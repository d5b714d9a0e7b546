import { describeProblem } from '../../text/problems.ts';
import type { GameController } from '../game-controller.ts';
import type { Feature } from '../services.ts';

export function openPuzzle(controller: GameController, number: number): void {
  const text = (): string => describeProblem({ cause: 'bad-puzzle', text: String(number) });
  controller.send({ type: 'notify', notice: { text } });
}

export const puzzles: Feature = () => () => undefined;
