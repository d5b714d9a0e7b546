// New game: ask if a game would end, get a deal, and put it on the table.
import { msg } from '@lit/localize';
import { SWITCH_GAME } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import { PATIENT_MS } from '../../app/asking.ts';
import { onePerApp, type Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import { gameOnTable, isStuck, type State } from '../../app/state.ts';
import { isUnderWay, sameProgress, type Game } from '../../engine/game.ts';
import { slotOf } from '../../engine/kinds.ts';
import type { Settings } from '../../settings/settings.ts';
import { Dealer, kindOfDeal, type Dealt } from './dealer.ts';
import { mayEnd } from './questions.ts';

const DAILY_KEPT: Notice = {
  text: () => msg('Your Daily deal is kept.'),
  buttons: [SWITCH_GAME],
};
const SEARCHING: Notice = { text: () => msg('Finding a deal that can be won…') };
const REPEATED: Notice = {
  text: () => msg('No new winnable deal could be found, so here is one that you have had before.'),
};

const dealerOf = onePerApp((services) => new Dealer(services));

/** Of several presses that wait for a deal, only the last gets it. */
const waitsOf = onePerApp(() => ({ count: 0 }));

const gameUnderWay = ({ games: { ordinary } }: State): Game | undefined =>
  ordinary && isUnderWay(ordinary) ? ordinary : undefined;

/** A deal that comes late does not take the table from a player who has gone on meanwhile. */
async function waitForDeal(services: Services, settings: Settings): Promise<Dealt | undefined> {
  const { controller } = services;
  const [left, waits] = [gameOnTable(controller.state), waitsOf(services)];
  const count = ++waits.count;
  const isWanted = (): boolean =>
    count === waits.count && sameProgress(left, gameOnTable(controller.state));
  const tell = (): unknown => isWanted() && controller.send({ type: 'notify', notice: SEARCHING });
  const timer = setTimeout(tell, PATIENT_MS);
  const dealt = await dealerOf(services).afterWait(settings);
  clearTimeout(timer);
  return isWanted() ? dealt : undefined;
}

async function deal(services: Services, ending?: Game, change?: Partial<Settings>): Promise<void> {
  const { controller } = services;
  const settings = { ...controller.state.settings, ...change };
  const dealt = dealerOf(services).atOnce(settings) ?? (await waitForDeal(services, settings));
  if (!dealt) return;
  const left = gameOnTable(controller.state);
  const kept = slotOf(left) === 'daily' && isUnderWay(left) ? DAILY_KEPT : undefined;
  const { game, isRepeat } = dealt;
  controller.send({ type: 'begin', game, ending, notice: isRepeat ? REPEATED : kept });
  if (change && gameOnTable(controller.state).id === game.id)
    controller.send({ type: 'change-settings', change });
}

/** Deals again by the same rules. A game with no moves left ends with no question. */
export async function dealAgain(services: Services): Promise<void> {
  const { controller } = services;
  const ending = gameUnderWay(controller.state);
  if (!ending || isStuck(controller.state, ending) || (await mayEnd(controller, ending)))
    await deal(services, ending);
}

/** Deals by other rules. They become the settings only once the cards are dealt. */
export async function dealWith(services: Services, change: Partial<Settings>): Promise<void> {
  const { controller } = services;
  const ending = gameUnderWay(controller.state);
  controller.send({ type: 'close-sheet' });
  if (!ending || (await mayEnd(controller, ending))) await deal(services, ending, change);
}

export function start(services: Services): void {
  const dealer = dealerOf(services);
  services.controller.subscribe((change) => {
    const { before, after } = change;
    const isOtherKind =
      before.settings !== after.settings &&
      kindOfDeal(before.settings) !== kindOfDeal(after.settings);
    // A backup or another tab may bring results on deals that would be dealt next.
    if (has(change, 'started', 'records-changed')) void dealer.recall();
    if (isOtherKind || has(change, 'started', 'other-game', 'records-changed'))
      void dealer.prepareSoon();
  });
}
