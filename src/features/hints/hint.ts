import { msg, str } from '@lit/localize';
import { isOpen } from '../../engine/kinds.ts';
import { quickVerdictOnDeal } from './dealt-verdict.ts';
import { REWIND } from './index.ts';
import { tellNoMoves } from './no-moves.ts';
import type { Notice } from '../../app/app-view.ts';
import { hasEnded, recordOf, type Game } from '../../engine/game.ts';
import { withHint } from '../../engine/hinted.ts';
import { splitMoves, TURN } from '../../engine/moves.ts';
import { EDITION } from '../../solver/deals/first-table.ts';
import type { Answered } from '../../solver/worker/client.ts';
import { describeHint } from '../../text/hints.ts';
import { describeMove } from '../../text/moves.ts';
import { has } from '../../app/happenings.ts';
import { onePerApp } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import { forPosition, highlightOf } from '../../app/asking.ts';

/** A player who has taken a hint often wants another, so for this many moves it is found ahead. */
const MOVES_AHEAD = 3;

/** The worker's search for one hint. */
interface Search {
  /** All that the hint depends on. */
  readonly inputs: readonly unknown[];
  readonly cancel: AbortController;
  readonly answer: Promise<Answered<'hint'>>;
}

/** Gives the function that finds a game's hint and shows it. */
export const hinterOf = onePerApp((services) => {
  const { controller, solver } = services;
  let search: Search | undefined;
  let movesAhead = 0;

  // A puzzle shows every card, so there is nothing to peek at.
  const wantsFair = (game: Game): boolean =>
    controller.state.settings.hints === 'fair' && !isOpen(game);

  // An earlier fair player promised a win on this deal, and only the solver is sure to keep it.
  const isOwedWin = (game: Game): boolean =>
    controller.state.settings.fairOnly && game.grade !== undefined && game.edition !== EDITION;

  const isFair = (game: Game): boolean => wantsFair(game) && !isOwedWin(game);

  function forget(): void {
    search?.cancel.abort();
    search = undefined;
  }

  /** The search for a game's hint, which may have begun already. */
  function searchFor(game: Game): Search {
    const { step, plan, losing } = game;
    const inputs = [step, plan, losing, isFair(game)];
    if (search?.inputs.every((input, at) => input === inputs[at])) return search;
    forget();
    const [cancel, record] = [new AbortController(), recordOf(game)];
    const told = { losing: losing?.map(splitMoves) };
    const answer = isFair(game)
      ? solver.attempt('fair-hint', { record, told }, cancel.signal)
      : solver.attempt('hint', { record, plan }, cancel.signal);
    void answer.then(({ ok }) => {
      if (!ok && search?.answer === answer) forget();
    });
    return (search = { inputs, cancel, answer });
  }

  async function hint(game: Game): Promise<void> {
    const { step } = game;
    movesAhead = MOVES_AHEAD;
    const answer = await forPosition(controller, game, () => searchFor(game).answer);
    if (!answer) return;
    const { move, plan } = answer;
    const advice = { type: 'advise', step, aid: 'hint', plan } as const;
    if (move === undefined)
      return tellNoMoves(services, game, (stuck) => controller.send({ ...advice, stuck }));
    controller.send({ type: 'amend', game, change: (kept) => withHint(kept, move) });
    // A hint's search is short. A longer one may already have shown that the game is lost.
    if (answer.verdict !== 'unknown') solver.proofs.add(step, answer.verdict);
    const isLost = !isFair(game) && solver.proofs.verdictOf(step) === 'lost';
    const hasMistake = isLost && (await quickVerdictOnDeal(services, game)) !== 'lost';
    const peeksUnasked = wantsFair(game) && isOwedWin(game);
    const notice: Notice = {
      text() {
        const advice = describeHint(isLost ? { ...answer, verdict: 'lost' } : answer);
        return peeksUnasked
          ? msg(str`${advice} This hint peeks, because the deal is from before an update.`)
          : advice;
      },
      spoken: () => (move === TURN ? '' : describeMove(step.position, move)),
      buttons: hasMistake ? [REWIND] : [],
    };
    controller.send({ ...advice, notice, highlights: [highlightOf(step.position, move, 'hint')] });
  }

  controller.subscribe((change) => {
    if (!has(change, 'moved')) return;
    const game = gameOnTable(change.after);
    if (has(change, 'other-game') || hasEnded(game)) movesAhead = 0;
    if (movesAhead-- > 0) searchFor(game);
    else forget();
  });
  return hint;
});
