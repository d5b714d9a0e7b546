// The setting "Warn me when a move loses".
import { msg } from '@lit/localize';
import { UNDO } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import { askVerdict } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { hasEnded, undo, type Game } from '../../engine/game.ts';
import { goalOf, isOpen, slotOf } from '../../engine/kinds.ts';
import type { Step } from '../../engine/record.ts';
import { describeFailure, describeVerdict } from '../../text/verdicts.ts';
import { verdictOnDeal } from './dealt-verdict.ts';
import { REWIND } from './index.ts';

const JUST_LOST: Notice = {
  text: () => msg('That move loses the game.'),
  buttons: [{ ...UNDO, label: () => msg('Take it back') }],
};
/** The player has moved on before the search had its answer. */
const LOST: Notice = { text: () => describeVerdict('lost'), buttons: [REWIND] };

/** Says so once when a game that could be won no longer can. Its silence is help too. */
export function warnOfLosingMoves(services: Services): void {
  const { controller } = services;
  let judging = new AbortController();
  let hasWarned = false;
  let lastWinnable: Step | undefined;
  /** A failure is told once, and not at every move. */
  let hasFailed = false;

  async function judge(game: Game, signal: AbortSignal): Promise<void> {
    const { step } = game;
    const answered = await askVerdict(services, game, step, signal);
    if (signal.aborted) return;
    const isNewFailure = !answered.ok && !hasFailed;
    hasFailed = !answered.ok;
    if (!answered.ok) {
      const notice = { text: () => describeFailure(answered.problem) };
      return isNewFailure ? controller.send({ type: 'advise', step, notice }) : undefined;
    }
    controller.send({ type: 'help', game, aid: 'verdict' });
    if (answered.value.verdict === 'winnable') [hasWarned, lastWinnable] = [false, step];
    if (answered.value.verdict !== 'lost' || hasWarned || !step.last) return;
    // Safe cards may have gone up by themselves after it.
    const wasLastMove = undo(game).step === lastWinnable;
    if (!wasLastMove && (await verdictOnDeal(services, game)) !== 'winnable') return;
    if (signal.aborted) return;
    hasWarned = true;
    controller.send({ type: 'advise', step, notice: wasLastMove ? JUST_LOST : LOST });
  }

  controller.subscribe((change) => {
    const { before, after } = change;
    const isOn = after.settings.liveVerdict;
    if (!has(change, 'started', 'moved') && isOn === before.settings.liveVerdict) return;
    judging.abort();
    if (has(change, 'other-game')) hasWarned = false;
    const game = gameOnTable(after);
    // A puzzle says so itself, and a lesson leads the player back.
    const isGuided = slotOf(game) === 'puzzle' && isOpen(game);
    if (isOn && !hasEnded(game) && !goalOf(game) && !isGuided)
      void judge(game, (judging = new AbortController()).signal);
  });
}
