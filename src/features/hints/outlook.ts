// Keeps true what the table says unasked: Finish it, the no-moves notice and the warning.
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import type { Game } from '../../engine/game.ts';
import { tellNoMoves } from './no-moves.ts';
import { warnOfLosingMoves } from './warning.ts';

async function look(services: Services, game: Game, signal: AbortSignal): Promise<void> {
  const { controller, solver } = services;
  const { step } = game;
  const answer = await solver.ask('outlook', { position: step.position }, signal);
  const show = (stuck?: Notice): unknown =>
    signal.aborted || controller.send({ type: 'outlook', step, finish: answer?.finish, stuck });
  if (answer?.stuck) await tellNoMoves(services, game, show);
  else show();
}

export function start(services: Services): void {
  let looking = new AbortController();
  services.controller.on(['started', 'moved'], ({ after }) => {
    looking.abort();
    return look(services, gameOnTable(after), (looking = new AbortController()).signal);
  });
  warnOfLosingMoves(services);
}
