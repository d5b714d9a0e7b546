// What a new player is told a few times and then never again: why a move was refused, what another
// pass costs, and that one tap can move a card.
import { msg } from '@lit/localize';
import * as v from 'valibot';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import { all, type Change } from '../../app/happenings.ts';
import { gameOnTable, type State } from '../../app/state.ts';
import { recycleCost } from '../../app/view.ts';
import { canCashOut, isUnderWay, hasEnded, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/kinds.ts';
import { TURN } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import { whyRefused } from '../../engine/refusals.ts';
import type { Refusal } from '../../engine/tapping.ts';
import { factsOf } from '../../storage/facts.ts';
import { isLesson } from '../journey/for-sheets.ts';
import { CASH_OUT } from '../new-game/index.ts';
import { describeCostOfPass, explainRefusal } from './words.ts';

/** The tips that have been shown, by name. */
const toldTips = factsOf('tip', v.literal(true));

const TIMES_EXPLAINED = 3;
const TWO_TAP_MOVES_BEFORE_OFFER = 6;
/** An offer that is ignored for this many moves goes away. */
const OFFER_MOVES = 10;

const ONE_TAP: Notice = {
  text: () => msg('Move cards with one tap?'),
  buttons: [
    {
      label: () => msg('Use one tap'),
      run: ({ controller }) =>
        controller.send({ type: 'change-settings', change: { autoMove: 'always' } }),
    },
  ],
};

/** Whether a lifted card was moved by a tap, on itself or on where it was to go. */
const isTwoTapMove = (change: Change): boolean =>
  change.before.cues.lifted !== undefined &&
  gameOnTable(change.after).step.last?.effect.kind === 'card' &&
  all(change, 'played').some(({ by }) => by === 'tap' || by === 'second-tap');

/** No tip takes the place of a notice that offers a way on with the game. */
const hasWayOn = (state: State): boolean =>
  !!state.stuck || (isUnderWay(gameOnTable(state)) && !!state.cues.notice?.buttons?.length);

export function start({ controller }: Services): void {
  let told: Promise<Set<string>> | undefined;
  let twoTapMoves = 0;
  let movesSinceOffer = 0;

  /** Uses up one of the `times` that a tip may be shown, if one is left. */
  async function mayTell(tip: string, times: number): Promise<boolean> {
    const names = await (told ??= toldTips.all().then((facts) => new Set(facts.keys())));
    const name = Array.from({ length: times }, (_, time) => `${tip}-${time}`).find(
      (each) => !names.has(each),
    );
    if (!name) return false;
    names.add(name);
    void toldTips.add(name, true);
    return true;
  }

  async function explain(tip: string, step: Step, text: () => string): Promise<void> {
    if (
      !hasWayOn(controller.state) &&
      (await mayTell(tip, TIMES_EXPLAINED)) &&
      !hasWayOn(controller.state)
    )
      controller.send({ type: 'advise', step, notice: { text } });
  }

  /** The spent stock always leads to a way on. */
  function answerRefusal(game: Game, refusal: Refusal): void {
    const { step } = game;
    const reason = whyRefused(step.position, refusal);
    const text = (): string => explainRefusal(reason);
    const { stuck } = controller.state;
    const isStock = refusal.card === undefined;
    if (stuck) {
      if (isStock) controller.send({ type: 'advise', step, stuck: stuck.notice });
    } else if (reason === 'no-passes-left' && canCashOut(game))
      controller.send({ type: 'advise', step, notice: { text, buttons: [CASH_OUT] } });
    else void explain(reason, step, text);
  }

  function withdrawOffer(): void {
    if (controller.state.warning === ONE_TAP) controller.send({ type: 'warn' });
  }

  async function offerOneTap(): Promise<void> {
    const { settings, warning } = controller.state;
    if (settings.autoMove !== 'off' || warning || !(await mayTell('one-tap', 1))) return;
    controller.send({ type: 'warn', notice: ONE_TAP });
  }

  controller.subscribe((change) => {
    const { settings, warning } = change.after;
    const game = gameOnTable(change.after);
    if (settings.autoMove !== 'off' || hasEnded(game)) withdrawOffer();
    // The guide has the table's notice for its own prompts.
    if (isLesson(game) || change.after.mode.kind === 'replaying') return;
    for (const { refusal } of all(change, 'refused')) answerRefusal(game, refusal);
    if (all(change, 'played').length === 0) return;
    if (warning === ONE_TAP && ++movesSinceOffer > OFFER_MOVES) withdrawOffer();
    if (isTwoTapMove(change) && ++twoTapMoves >= TWO_TAP_MOVES_BEFORE_OFFER) void offerOneTap();
    const cost = game.step.last?.move === TURN && !isSideGame(game) ? recycleCost(change.after) : 0;
    if (cost > 0) void explain('cost-of-pass', game.step, () => describeCostOfPass(cost));
  });
}
