// The setting "Warn me when a move loses".
import { msg } from '@lit/localize';
import { askVerdict } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { hasEnded, withAid, type Game } from '../../engine/game.ts';
import type { Step } from '../../engine/record.ts';
import { describeFailure, describeVerdict } from '../../text/verdicts.ts';
import { verdictOnDeal } from './dealt-verdict.ts';
import { REWIND } from './index.ts';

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
    controller.send({ type: 'amend', game, change: (kept) => withAid(kept, 'verdict') });
    if (answered.value.verdict === 'winnable') [hasWarned, lastWinnable] = [false, step];
    if (answered.value.verdict !== 'lost' || hasWarned || !step.last) return;
    const wasLastMove = step.last.from === lastWinnable;
    if (!wasLastMove && (await verdictOnDeal(services, game)) !== 'winnable') return;
    if (signal.aborted) return;
    hasWarned = true;
    const text = (): string =>
      wasLastMove ? msg('That move loses the game.') : describeVerdict('lost');
    controller.send({ type: 'advise', step, notice: { text, buttons: [REWIND] } });
  }

  controller.subscribe((change) => {
    const { before, after } = change;
    const isOn = after.settings.liveVerdict;
    if (!has(change, 'started', 'moved') && isOn === before.settings.liveVerdict) return;
    judging.abort();
    if (has(change, 'other-game')) hasWarned = false;
    const game = gameOnTable(after);
    if (isOn && !hasEnded(game)) void judge(game, (judging = new AbortController()).signal);
  });
}
