import { msg } from '@lit/localize';
import { SWITCH_GAME } from '../../app/actions.ts';
import { askVerdict } from '../../app/asking.ts';
import { gameOnTable, keptGames } from '../../app/state.ts';
import { createGame, hasEnded, type Game } from '../../engine/game.ts';
import { isOpen, isSideGame } from '../../engine/kinds.ts';
import { isWon } from '../../engine/position.ts';
import { randomId } from '../../platform/random.ts';
import { beginGame } from '../new-game/index.ts';
import type { Button } from './coach-panel.ts';
import type { Stage } from './stage.ts';

/** Practice in a slot of its own, which leaves the game and its record as they were. */
async function playOn({ services, step }: Stage, reviewed: Game): Promise<void> {
  const { controller } = services;
  if (!step) return;
  const { start, plan, losing } = reviewed;
  const kind = { name: isOpen(reviewed) ? 'open-tryout' : 'tryout' } as const;
  const game: Game = { ...createGame(randomId(), start, step), kind, plan, losing };
  const canReturn = keptGames(controller.state).some(
    (kept) => !hasEnded(kept) && !isSideGame(kept),
  );
  const buttons = canReturn ? [SWITCH_GAME] : [];
  const text = (): string => msg('This is practice. Your game stays as it was.');
  if (!(await beginGame(controller, game, { text, buttons }))) return;
  const answered = await askVerdict(services, game, step, new AbortController().signal);
  // The game that was reviewed may have the same step, and may be back on the table by now.
  const isOnTable = gameOnTable(controller.state).id === game.id;
  if (!isOnTable || !answered.ok || answered.value.verdict !== 'lost') return;
  const warning = (): string => msg('This is practice, and it cannot be won from here.');
  controller.send({ type: 'advise', step, notice: { text: warning, buttons } });
}

/** Plays on from the step that is on the stage when it is pressed. */
export const playOnButton = (stage: Stage, game: Game): Button => ({
  label: msg('Play from here'),
  run: stage.step && isWon(stage.step.position) ? undefined : () => playOn(stage, game),
});
