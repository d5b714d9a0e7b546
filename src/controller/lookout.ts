import { msg } from '@lit/localize';
import type { Notice } from '../elements/view.ts';
import { TURN, type Move } from '../engine/moves.ts';
import type { Step } from '../engine/record.ts';
import type { Outlook } from '../solver/advice/answers.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import { countAid } from './aid.ts';
import type { State } from './state.ts';

export const STUCK: Notice = {
  text: () => msg('No useful moves left.'),
  actions: ['undo', 'rewind', 'restart', 'new-game'],
};

/** Keeps true what the table says unasked: Finish it, the no-moves notice and the live indicator. */
export class Lookout {
  private step?: Step;
  private onPosition = new AbortController();
  private outlook?: Promise<Outlook | undefined>;
  private isJudged = false;

  constructor(
    private readonly state: State,
    private readonly solver: SolverClient,
  ) {
    state.games.onTable.watch(({ step }) => step !== this.step && this.look(step));
    state.settings.watch(() => void this.judge());
  }

  /** The moves of Finish it, if it is still on offer. */
  async finishingMoves(): Promise<readonly Move[] | undefined> {
    const { step } = this;
    const outlook = await this.outlook;
    return step === this.step ? outlook?.finish : undefined;
  }

  private look(step: Step): void {
    const { marks } = this.state;
    // Turning the stock cannot end a dead end, so its notice neither flickers nor comes back.
    const isTurn =
      step.last !== undefined && step.last.from === this.step && step.last.move === TURN;
    const previous = isTurn ? this.outlook : undefined;
    const isNextMove = step.last?.from === this.step;
    this.step = step;
    this.isJudged = false;
    marks.patch({
      verdict: undefined,
      ...(!isTurn && { stuck: undefined }),
      ...(!isNextMove && { canFinish: false }),
    });
    this.onPosition.abort();
    const { signal } = (this.onPosition = new AbortController());
    this.outlook = this.solver.ask('outlook', { position: step.position }, signal);
    void Promise.all([this.outlook, previous]).then(([now, before]) => {
      if (signal.aborted) return;
      marks.patch({
        canFinish: !!now?.finish,
        ...(now?.stuck && !before?.stuck && { stuck: STUCK }),
      });
    });
    void this.judge();
  }

  /** Keeps the live indicator up to date. */
  private async judge(): Promise<void> {
    const { games, marks, settings } = this.state;
    const { step } = games.current;
    if (!settings.value.liveVerdict || this.isJudged) return;
    this.isJudged = true;
    const { signal } = this.onPosition;
    const answer = await this.solver.ask('verdict', { position: step.position }, signal);
    if (signal.aborted) return;
    countAid(games, 'verdict');
    marks.patch({ verdict: answer?.verdict ?? 'unknown' });
  }
}
