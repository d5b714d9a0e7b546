// Brings the player to the card of a game that has ended: by a show, at once, or by a notice.
import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { all } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { noticeOnShow } from '../../app/view.ts';
import { hasEnded, hasWon, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { REVIEW } from '../review/index.ts';
import { celebrateWins } from './celebration.ts';
import { RESULT } from './index.ts';
import { describeCardsUp } from './words.ts';

const WON: Notice = { text: () => msg('You won this game.'), buttons: [RESULT, REVIEW] };
const CASHED_OUT: Notice = { ...WON, text: () => msg('You cashed out.') };

/** A loss comes with the next deal, so its card waits behind a notice that a move clears. */
function offerResult(controller: GameController, game: Game): void {
  const { state } = controller;
  if (isPractice(game) || game.challenge || noticeOnShow(state) || state.mode.kind !== 'playing')
    return;
  const text = (): string => msg(str`Last game: ${describeCardsUp(game.step.position)}`);
  controller.send({ type: 'notify', notice: { text, buttons: [{ ...RESULT, game }] } });
}

export function start(services: Services): void {
  const { controller } = services;
  celebrateWins(services);
  controller.subscribe((change) => {
    for (const { game } of all(change, 'lost'))
      if (game.cashedOut) RESULT.run(services, game);
      else offerResult(controller, game);
    const game = gameOnTable(controller.state);
    if (hasEnded(game) && !controller.state.cues.ending)
      controller.send({ type: 'say-ending', notice: hasWon(game) ? WON : CASHED_OUT });
  });
}
