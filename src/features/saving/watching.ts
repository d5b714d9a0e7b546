// What saving does once the table is painted.
import { runAction } from '../../app/actions.ts';
import type { Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import { isKept, keptGames } from '../../app/state.ts';
import { isUnderWay, type Game } from '../../engine/game.ts';
import { restart } from '../../engine/going-back.ts';
import { isPractice } from '../../engine/kinds.ts';
import { randomId } from '../../platform/random.ts';
import { asEnded } from '../../records/ended-game.ts';
import { readSummary, resultsOnDeal } from '../../storage/results.ts';
import { NEW_GAME } from '../new-game/index.ts';
import { tellOfTrouble } from './trouble.ts';

function keepBankShown({ controller, saver }: Services): void {
  async function showBank(): Promise<void> {
    const summary = await readSummary().catch(() => undefined);
    controller.send({ type: 'show-bank', bank: summary && (summary.bank ?? 0) });
  }
  controller.subscribe((change) => {
    const isShownAgain = change.before.isHidden && !change.after.isHidden;
    if (isShownAgain || has(change, 'started', 'won', 'lost', 'records-changed'))
      void saver.settled.then(showBank);
  });
}

/** A result is stored before its game, so a crash in between leaves a game that is over. */
async function endIfOver(services: Services, { id, start }: Game): Promise<void> {
  const { controller } = services;
  const results = await resultsOnDeal(Number(start)).catch(() => []);
  const result = results.find((each) => each.id === id);
  const game = keptGames(controller.state).find((each) => each.id === id);
  if (!result || !game || !isUnderWay(game)) return;
  const ended = asEnded(game, result);
  const next = ended ?? restart({ ...game, cashedOut: true }, randomId());
  controller.send({ type: 'restore', game: next });
  // It was given up for a new game.
  const isOnTable = controller.state.slot === 'ordinary' && next.kind.name === 'ordinary';
  if (!ended && isOnTable && isKept(controller.state, next)) runAction(services, NEW_GAME);
}

export function start(services: Services): void {
  tellOfTrouble(services);
  keepBankShown(services);
  for (const game of keptGames(services.controller.state)) {
    if (isUnderWay(game) && !isPractice(game)) void endIfOver(services, game);
  }
}
