// What is said when no useful move is left, and which way on is the main one.
import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import { canCashOut, type Game } from '../../engine/game.ts';
import { goalOf, isSideGame } from '../../engine/kinds.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { CASH_OUT, NEW_GAME, RESTART } from '../new-game/index.ts';
import { REVIEW } from '../review/index.ts';
import { quickVerdictOnDeal, verdictOnDeal } from './dealt-verdict.ts';
import { REWIND } from './index.ts';

function waysOn(game: Game, verdict: Verdict): Action[] {
  if (canCashOut(game)) return verdict === 'lost' ? [CASH_OUT] : [CASH_OUT, REVIEW];
  if (verdict === 'winnable') return isSideGame(game) ? [REWIND, RESTART] : [REVIEW, REWIND];
  return verdict === 'lost' ? [NEW_GAME] : [NEW_GAME, REVIEW];
}

const describeEnd = (verdict: Verdict): string =>
  ({
    winnable: msg('No useful moves left. A win was possible.'),
    lost: msg('No useful moves left. This deal had no way to win.'),
    unknown: msg('No useful moves left.'),
  })[verdict];

const WAITING: Notice = { text: () => describeEnd('unknown') };
/** A step with a nearer goal is not played for the win, so nothing is said of that. */
const SHORT_OF_GOAL: Notice = { ...WAITING, buttons: [REWIND, RESTART] };

/** Gives `show` the notice. If the verdict is slow, one with no buttons comes first. */
export async function tellNoMoves(
  services: Services,
  game: Game,
  show: (notice: Notice) => void,
): Promise<void> {
  if (goalOf(game)) return show(SHORT_OF_GOAL);
  if (!(await quickVerdictOnDeal(services, game))) show(WAITING);
  const verdict = await verdictOnDeal(services, game);
  const buttons = waysOn(game, verdict);
  // The same notice again would be read out again, at every turn of the stock.
  const shown = services.controller.state.stuck?.notice;
  show(shown?.buttons?.[0] === buttons[0] ? shown : { text: () => describeEnd(verdict), buttons });
}
