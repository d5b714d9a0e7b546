import { msg, str } from '@lit/localize';
import type { Notice } from '../elements/view.ts';
import { recordOf, undoTo, withAid } from '../engine/game.ts';
import { TURN } from '../engine/moves.ts';
import { movesTo, type Step } from '../engine/record.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import type { Answers, Kind, Questions } from '../solver/worker/questions.ts';
import { describeHint } from '../text/hints.ts';
import { describeMove } from '../text/moves.ts';
import { describeVerdict } from '../text/verdicts.ts';
import { countAid } from './aid.ts';
import { highlightOf } from './highlight.ts';
import { Lookout, STUCK } from './lookout.ts';
import type { State } from './state.ts';

const THINKING: Notice = { text: () => msg('Thinking…') };
const FAILED: Notice = { text: () => msg('That could not be worked out. Please try again.') };
/** An answer that comes sooner than this needs no word that it is on its way. */
const PATIENT_MS = 400;

/** Answers the player's requests for advice. A move or a playback cancels the one that is open. */
export class Advisor {
  readonly lookout: Lookout;
  private asking?: { readonly step: Step; readonly cancel: AbortController };

  constructor(
    private readonly state: State,
    private readonly solver: SolverClient,
  ) {
    this.lookout = new Lookout(state, solver);
    state.games.onTable.watch(({ step }) => step !== this.asking?.step && this.cancel());
    state.marks.watch(({ playback }) => playback && this.cancel());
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
    countAid(this.state.games, 'verdict');
    const actions = answer.verdict === 'lost' ? (['rewind', 'new-game'] as const) : [];
    this.state.marks.patch({ notice: { text: () => describeVerdict(answer.verdict), actions } });
  }

  async rewind(step: Step): Promise<void> {
    const { games, marks } = this.state;
    const question = { record: recordOf(games.current), plan: games.current.plan };
    const review = await this.request(step, 'review', question);
    if (!review) return;
    countAid(games, 'rewind');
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
    const { games, marks } = this.state;
    if (step !== games.current.step) return undefined;
    this.cancel();
    this.asking = { step, cancel: new AbortController() };
    const { signal } = this.asking.cancel;
    const timer = setTimeout(() => signal.aborted || marks.patch({ notice: THINKING }), PATIENT_MS);
    const answer = await this.solver.ask(kind, question, signal);
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    if (!answer || marks.value.notice === THINKING)
      marks.patch({ notice: answer ? undefined : FAILED });
    return answer;
  }

  private cancel(): void {
    this.asking?.cancel.abort();
    this.asking = undefined;
  }
}
