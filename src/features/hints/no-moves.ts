// What is said when no useful move is left, and which way on is the main one.
import { msg } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import { canCashOut, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/kinds.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { CASH_OUT, NEW_GAME, RESTART } from '../new-game/index.ts';
import { REVIEW } from '../review/index.ts';
import { verdictOnDeal } from './dealt-verdict.ts';
import { REWIND } from './index.ts';

function waysOn(game: Game, verdict: Verdict): Notice['buttons'] {
  if (canCashOut(game)) return verdict === 'lost' ? [CASH_OUT] : [CASH_OUT, REVIEW];
  if (verdict === 'winnable') return isSideGame(game) ? [REWIND, RESTART] : [REVIEW, REWIND];
  return verdict === 'lost' ? [NEW_GAME] : [NEW_GAME, REVIEW];
}

const describeEnd = (verdict: Verdict): string =>
  ({
    winnable: msg('No useful moves left. This game could have been won.'),
    lost: msg('No useful moves left. This deal had no way to win.'),
    unknown: msg('No useful moves left.'),
  })[verdict];

export async function noMovesNotice(
  services: Services,
  game: Game,
  signal?: AbortSignal,
): Promise<Notice> {
  // Turning the stock changes nothing, and the buttons must not change under a finger.
  const shown = services.controller.state.stuck?.notice;
  if (shown && shown.buttons?.includes(CASH_OUT) === canCashOut(game)) return shown;
  const verdict = await verdictOnDeal(services, game, signal);
  return { text: () => describeEnd(verdict), buttons: waysOn(game, verdict) };
}
