import type { Notice } from '../../app/app-view.ts';
import type { Game } from '../../engine/game.ts';
import { describeFailure } from '../../text/verdicts.ts';
import { has } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import { askVerdict } from '../../app/asking.ts';

/** Keeps true what the table says unasked: Finish it, the no-moves notice and the live indicator. */
export function keepOutlook(services: Services, stuckNotice: (game: Game) => Notice): void {
  const { controller, solver } = services;
  let looking = new AbortController();
  let judging: AbortController | undefined;
  /** The live indicator says why it has no answer once, and not at every move. */
  let hasFailed = false;

  async function look(game: Game, signal: AbortSignal): Promise<void> {
    const { step } = game;
    const answer = await solver.ask('outlook', { position: step.position }, signal);
    const stuck = answer?.stuck ? stuckNotice(game) : undefined;
    if (!signal.aborted) controller.send({ type: 'outlook', step, finish: answer?.finish, stuck });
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

  controller.subscribe((change) => {
    const game = gameOnTable(change.after);
    const { settings, cues } = change.after;
    const isNewPosition = has(change, 'started', 'moved');
    if (isNewPosition) {
      looking.abort();
      void look(game, (looking = new AbortController()).signal);
    }
    if (isNewPosition || !settings.liveVerdict || cues.verdict) {
      judging?.abort();
      judging = undefined;
    }
    if (settings.liveVerdict && !cues.verdict && !judging)
      void judge(game, (judging = new AbortController()).signal);
  });
}
