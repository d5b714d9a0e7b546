import type { Game } from '../../engine/game.ts';
import type { Step } from '../../engine/record.ts';
import { describeFailure } from '../../text/verdicts.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';
import { askVerdict } from './asking.ts';

/** Keeps true what the table says unasked: Finish it, the no-moves notice and the live indicator. */
export const outlook: Feature = (services) => {
  const { controller, solver } = services;
  let looking = new AbortController();
  let judging: AbortController | undefined;
  /** The live indicator says why it has no answer once, and not at every move. */
  let hasFailed = false;

  async function look(step: Step, signal: AbortSignal): Promise<void> {
    const answer = await solver.ask('outlook', { position: step.position }, signal);
    if (!signal.aborted) controller.send({ type: 'outlook', step, outlook: answer });
  }

  async function judge(game: Game, signal: AbortSignal): Promise<void> {
    const { step } = game;
    const answered = await askVerdict(services, game, step, signal);
    if (signal.aborted) return;
    if (answered.ok)
      controller.send({ type: 'live-verdict', step, verdict: answered.value.verdict });
    else if (!hasFailed) {
      const notice = { text: () => describeFailure(answered.problem) };
      controller.send({ type: 'advise', step, notice });
    }
    hasFailed = !answered.ok;
  }

  return (change) => {
    const game = gameOnTable(change.after);
    const { settings, cues } = change.after;
    const isNewPosition = has(change, 'started', 'moved');
    if (isNewPosition) {
      looking.abort();
      void look(game.step, (looking = new AbortController()).signal);
    }
    if (isNewPosition || !settings.liveVerdict || cues.verdict) {
      judging?.abort();
      judging = undefined;
    }
    if (settings.liveVerdict && !cues.verdict && !judging)
      void judge(game, (judging = new AbortController()).signal);
  };
};
