import type { Step } from '../../engine/record.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';

/** Keeps true what the table says unasked: Finish it, the no-moves notice and the live indicator. */
export const outlook: Feature = ({ controller, solver }) => {
  let looking = new AbortController();
  let judging: AbortController | undefined;

  async function look(step: Step, signal: AbortSignal): Promise<void> {
    const answer = await solver.ask('outlook', { position: step.position }, signal);
    if (!signal.aborted) controller.send({ type: 'outlook', step, outlook: answer });
  }

  async function judge(step: Step, signal: AbortSignal): Promise<void> {
    const answer = await solver.ask('verdict', { position: step.position }, signal);
    const verdict = answer?.verdict ?? 'unknown';
    if (!signal.aborted) controller.send({ type: 'live-verdict', step, verdict });
  }

  return (change) => {
    const { step } = gameOnTable(change.after);
    const { settings, cues } = change.after;
    const isNewPosition = has(change, 'started', 'moved');
    if (isNewPosition) {
      looking.abort();
      void look(step, (looking = new AbortController()).signal);
    }
    if (isNewPosition || !settings.liveVerdict || cues.verdict) {
      judging?.abort();
      judging = undefined;
    }
    if (settings.liveVerdict && !cues.verdict && !judging)
      void judge(step, (judging = new AbortController()).signal);
  };
};
