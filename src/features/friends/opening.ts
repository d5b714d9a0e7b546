// Opens a friend's link, plays or watches it, and offers the answer when its game is given up.
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { all } from '../../app/happenings.ts';
import { openPanel } from '../../app/panel.ts';
import { gameOnTable } from '../../app/state.ts';
import type { Game } from '../../engine/game.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { gameOnDeal } from '../new-game/index.ts';
import { watch, watchedDeals } from '../review/for-sheets.ts';
import { readMatchesOf, receive } from './exchange.ts';
import { readKeptLink } from './store.ts';

export const showChallenge = (controller: GameController, link: CheckedLink): void =>
  openPanel(controller, async () => ({
    open: (await import('./challenge-sheet.ts')).sheetFor(link),
  }));

/** Keeps a challenge, or an answer to one, and shows it. */
export async function openChallenge(
  controller: GameController,
  { link }: { link: CheckedLink },
): Promise<void> {
  await receive(controller.state, link);
  showChallenge(controller, link);
}

/** Plays a link's moves, and then shows its sheet again. It is help for any game on those cards. */
export async function watchLink(services: Services, link: CheckedLink): Promise<void> {
  const { controller } = services;
  const { start, rules } = link.record;
  void watchedDeals.add(String(start), true);
  const game: Game = { ...gameOnDeal(start, rules), step: link.end, kind: { name: 'position' } };
  controller.send({ type: 'help', game, aid: 'watch' });
  controller.send({ type: 'close-sheet' });
  if (await watch(services, game)) showChallenge(controller, link);
}

/** A game that is given up has no result card, so its answer is offered here. */
async function offerAnswer(controller: GameController, game: Game): Promise<void> {
  const { matches } = await readMatchesOf(controller.state, game);
  const link = matches.length > 0 && readKeptLink(matches[0].messages[0].link);
  const { state } = controller;
  if (link && !state.sheet && !gameOnTable(state).challenge) showChallenge(controller, link);
}

export function start({ controller }: Services): void {
  controller.subscribe((change) => {
    for (const { game } of all(change, 'lost'))
      if (game.challenge && !game.cashedOut) void offerAnswer(controller, game);
  });
}
