import { msg, str } from '@lit/localize';
import type { Notice } from '../elements/view.ts';
import { recordOf, undoTo, withAid, type Aid } from '../engine/game.ts';
import { TURN, type Move } from '../engine/moves.ts';
import { movesTo, type Step } from '../engine/record.ts';
import type { Outlook } from '../solver/advice/answers.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import type { Answers, Kind, Questions } from '../solver/worker/questions.ts';
import { describeHint } from '../text/hints.ts';
import { describeMove } from '../text/moves.ts';
import { describeVerdict } from '../text/verdicts.ts';
import { highlightOf } from './highlight.ts';
import type { State } from './state.ts';

const STUCK: Notice = {
  text: () => msg('No useful moves left.'),
  actions: ['undo', 'rewind', 'restart', 'new-game'],
};
const THINKING: Notice = { text: () => msg('Thinking…') };
const FAILED: Notice = { text: () => msg('That could not be worked out. Please try again.') };
/** An answer that comes sooner than this needs no word that it is on its way. */
const PATIENT_MS = 400;

/** Asks the solver about the position on the table. A move cancels every open question. */
export class Advisor {
  private step?: Step;
  private onPosition = new AbortController();
  private onRequest?: AbortController;
  private outlook?: Promise<Outlook | undefined>;
  private isJudged = false;

  constructor(
    private readonly state: State,
    private readonly solver: SolverClient,
  ) {
    state.games.onTable.watch(({ step }) => step !== this.step && this.look(step));
    state.settings.watch(() => void this.judge());
    state.marks.watch(({ playback }) => playback && this.onRequest?.abort());
  }

  /** The moves of Finish it, if it is still on offer. */
  async finishingMoves(): Promise<readonly Move[] | undefined> {
    const { step } = this;
    const outlook = await this.outlook;
    return step === this.step ? outlook?.finish : undefined;
  }

  async hint(step: Step): Promise<void> {
    const { games, marks, settings } = this.state;
    const fair = settings.value.hints === 'fair';
    const question = { record: recordOf(games.current), fair, plan: games.current.plan };
    const hint = await this.request(step, 'hint', question);
    if (!hint) return;
    games.put({ ...withAid(games.current, 'hint'), plan: hint.plan });
    if (hint.move === undefined) return marks.patch({ notice: undefined, stuck: { ...STUCK } });
    const { move } = hint;
    const notice: Notice = {
      text: () => describeHint(hint),
      spoken: () => (move === TURN ? '' : describeMove(step.position, move)),
      actions: hint.verdict === 'lost' ? ['rewind'] : [],
    };
    marks.patch({
      notice,
      lifted: undefined,
      highlights: [highlightOf(step.position, move, 'hint')],
    });
  }

  async verdict(step: Step): Promise<void> {
    const answer = await this.request(step, 'verdict', { position: step.position });
    if (!answer) return;
    this.use('verdict');
    const actions = answer.verdict === 'lost' ? (['rewind', 'new-game'] as const) : [];
    this.state.marks.patch({ notice: { text: () => describeVerdict(answer.verdict), actions } });
  }

  async rewind(step: Step): Promise<void> {
    const { games, marks } = this.state;
    const question = { record: recordOf(games.current), plan: games.current.plan };
    const review = await this.request(step, 'review', question);
    if (!review) return;
    this.use('rewind');
    if (review.kind !== 'losing-move') {
      const actions = review.kind === 'never-winnable' ? (['new-game'] as const) : [];
      return marks.patch({ notice: { text: () => describeVerdict(review.kind), actions } });
    }
    games.put(undoTo(games.current, review.index));
    const { position } = games.current.step;
    const move = movesTo(step)[review.index];
    const text = (): string =>
      msg(
        str`From here the game can still be won. The move that lost it: ${describeMove(position, move)}`,
      );
    marks.patch({
      notice: { text, actions: ['hint', 'redo'] },
      highlights: [highlightOf(position, move, 'loss')],
      rewoundFrom: step.count,
    });
  }

  /** Asks what the player wants to know about `step`. There is no answer once they have moved on. */
  async request<K extends Kind>(
    step: Step,
    kind: K,
    question: Questions[K],
  ): Promise<Answers[K] | undefined> {
    const { marks } = this.state;
    if (step !== this.step) return undefined;
    this.onRequest?.abort();
    const { signal } = (this.onRequest = new AbortController());
    const timer = setTimeout(() => signal.aborted || marks.patch({ notice: THINKING }), PATIENT_MS);
    const answer = await this.solver.ask(kind, question, signal);
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    if (!answer || marks.value.notice === THINKING)
      marks.patch({ notice: answer ? undefined : FAILED });
    return answer;
  }

  use(aid: Aid): void {
    const { games } = this.state;
    const game = games.current;
    const aided = withAid(game, aid);
    if (aided !== game) games.put(aided);
  }

  private look(step: Step): void {
    const { marks } = this.state;
    // Turning the stock cannot end a dead end, so its notice neither flickers nor comes back.
    const isTurn =
      step.last !== undefined && step.last.from === this.step && step.last.move === TURN;
    const previous = isTurn ? this.outlook : undefined;
    const isNextMove = step.last?.from === this.step;
    if (!isTurn) marks.patch({ stuck: undefined, ...(!isNextMove && { canFinish: false }) });
    this.step = step;
    this.isJudged = false;
    marks.patch({ verdict: undefined });
    this.onRequest?.abort();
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
    this.use('verdict');
    marks.patch({ verdict: answer?.verdict ?? 'unknown' });
  }
}
