// What is said when no useful move is left, and which way on is the main one.
import { msg } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { askVerdict } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import { canCashOut, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/kinds.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { CASH_OUT, NEW_GAME, RESTART } from '../new-game/index.ts';
import { REVIEW } from '../review/index.ts';
import { REWIND } from './index.ts';

/** The notice waits this long to learn whether the deal could be won, and then comes without. */
const WAIT_MS = 1500;

/** Whether a game could be won as it was dealt. A deal with a grade or a plan is proved already. */
export async function verdictOnDeal(
  services: Services,
  game: Game,
  signal: AbortSignal,
): Promise<Verdict> {
  if (game.grade ?? game.plan) return 'winnable';
  const answered = await askVerdict(services, game, stepsTo(game.step)[0], signal);
  return answered.ok ? answered.value.verdict : 'unknown';
}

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
  signal: AbortSignal,
): Promise<Notice> {
  // Turning the stock changes nothing, and the buttons must not change under a finger.
  const shown = services.controller.state.stuck?.notice;
  if (shown && shown.buttons?.includes(CASH_OUT) === canCashOut(game)) return shown;
  const late = new Promise<Verdict>((resolve) => setTimeout(resolve, WAIT_MS, 'unknown'));
  const verdict = await Promise.race([verdictOnDeal(services, game, signal), late]);
  return { text: () => describeEnd(verdict), buttons: waysOn(game, verdict) };
}
