import { msg } from '@lit/localize';
import { isOver, recordOf } from '../engine/game.ts';
import { isWon } from '../engine/position.ts';
import {
  advanceAll,
  replay,
  stepsTo,
  type GameRecord,
  type Start,
  type Step,
} from '../engine/record.ts';
import type { Plan } from '../solver/advice/answers.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import { describeLoss, describeVerdict } from '../text/verdicts.ts';
import type { Advisor } from './advisor.ts';
import { countAid } from './aid.ts';
import { highlightOf } from './highlight.ts';
import type { Playback, Timeline } from './playback.ts';
import { SOLUTION_QUESTION } from './questions.ts';
import type { Sheets } from './sheets.ts';
import type { State } from './state.ts';

const theDeal = (): string => msg('The cards as they were dealt.');

/** Review, Show solution and watching a challenge: each makes a timeline for the playback. */
export class Reviewer {
  constructor(
    private readonly state: State,
    private readonly solver: SolverClient,
    private readonly advisor: Advisor,
    private readonly playback: Playback,
    private readonly sheets: Sheets,
  ) {}

  review(): Promise<void> {
    const { start, step, plan } = this.state.games.current;
    return this.examine(start, step, plan);
  }

  async reviewRecord(record: GameRecord): Promise<void> {
    const end = replay(record);
    if (end.ok) return this.examine(record.start, end.value);
    const text = (): string => msg('The moves of that game could not be read.');
    this.state.marks.patch({ notice: { text } });
  }

  watch(start: Start, end: Step): Promise<boolean> {
    return this.playback.open({ start, steps: stepsTo(end), captions: { 0: theDeal } }, 0, true);
  }

  async showSolution(): Promise<void> {
    const { games, marks } = this.state;
    const game = games.current;
    const hasChoice = game.step.count > 0 && !isOver(game);
    const choice = hasChoice ? await this.sheets.ask(SOLUTION_QUESTION) : 'deal';
    if (!choice) return;
    marks.clearPosition();
    const from = choice === 'here' ? game.step : stepsTo(game.step)[0];
    const question = { position: from.position, line: true };
    const answer = await this.advisor.request(game.step, 'verdict', question);
    if (!answer) return;
    countAid(games, 'solution');
    const end = advanceAll(from, answer.line);
    if (answer.verdict === 'winnable' && end.ok) {
      const steps = stepsTo(end.value).slice(from.count);
      const captions = { 0: () => msg('Here is one way to win.') };
      return void this.playback.open({ start: game.start, steps, captions }, 0, true);
    }
    const verdict =
      answer.verdict === 'lost' && choice === 'deal' ? 'never-winnable' : answer.verdict;
    const actions = verdict === 'lost' ? (['rewind'] as const) : [];
    marks.patch({ notice: { text: () => describeVerdict(verdict), actions } });
  }

  /** The timeline shows at once. The losing move is marked when the solver has found it. */
  private async examine(start: Start, end: Step, plan?: Plan): Promise<void> {
    const { games } = this.state;
    if (start === games.current.start) countAid(games, 'review');
    const steps = stepsTo(end);
    const timeline = (last: () => string): Timeline => ({
      start,
      steps,
      captions: { 0: theDeal, [end.count]: last },
    });
    if (isWon(end.position)) {
      const won = timeline(() => msg('This game is won.'));
      return void this.playback.open(won, 0, false);
    }
    const closed = new AbortController();
    const thinking = timeline(() => msg('Thinking…'));
    void this.playback.open(thinking, end.count, false).then(() => closed.abort());
    const record = recordOf({ start, step: end });
    const review = await this.solver.ask('review', { record, plan }, closed.signal);
    if (review?.kind !== 'losing-move') {
      const verdict = review?.kind ?? 'unknown';
      const caption = (): string => describeVerdict(verdict);
      return this.playback.amend(timeline(caption), end.count, end.count);
    }
    const { index, better } = review;
    const [{ position }, played] = [steps[index], record.moves[index]];
    const lost = timeline(() => describeVerdict('lost'));
    const captions = { ...lost.captions, [index]: () => describeLoss(position, played, review) };
    const highlights = [
      highlightOf(position, better, 'hint'),
      highlightOf(position, played, 'loss'),
    ];
    this.playback.amend({ ...lost, captions, loss: { index, highlights } }, end.count, index);
  }
}
