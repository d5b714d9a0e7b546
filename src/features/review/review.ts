// Review, and the ways on from it: Try from here, the better line and Show solution.
import { REWIND } from '../hints/index.ts';
import { msg } from '@lit/localize';
import { SWITCH_GAME } from '../../app/actions.ts';
import type { Analysis } from './playback-view.ts';
import { createGame, hasEnded, recordOf, withAid, type Aid, type Game } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { advanceAll, stepsTo, type Step } from '../../engine/record.ts';
import { isPractice, isSideGame } from '../../engine/kinds.ts';
import type { Question } from '../../app/shell/question-panel.ts';
import { randomId } from '../../platform/random.ts';
import type { Line } from '../../solver/advice/short-lines.ts';
import type { Failure } from '../../solver/worker/lane.ts';
import { reviewedDeals, watchedDeals } from './store.ts';
import { describeLine } from './words.ts';
import { describeVerdict } from '../../text/verdicts.ts';
import type { GameController } from '../../app/game-controller.ts';
import type { Services } from '../../app/feature.ts';
import { isKept, keptGames, stepOnShow } from '../../app/state.ts';
import type { Playhead } from '../../app/timeline.ts';
import { askReview, askVerdict, forPosition, withLosingMove } from '../../app/asking.ts';
import { openReplay, playSteps } from './replay.ts';
import { reviewTimeline, type ReviewTimeline } from './review-timeline.ts';

/** Finished analyses by their games' last steps, so that coming back to Review costs nothing. */
const analyses = new WeakMap<Step, Analysis>();

const solutionQuestion = (): Question<'here' | 'deal'> => ({
  heading: () => msg('Show solution'),
  text: () => msg('Watching leaves your game as it is.'),
  choices: [
    ['here', () => msg('From here')],
    ['deal', () => msg('From the deal')],
  ],
});

/** Help with some cards counts for every kept game that is played with them. */
function countAid(controller: GameController, { start }: Game, aid: Aid): void {
  for (const game of keptGames(controller.state).filter((kept) => kept.start === start))
    controller.send({ type: 'amend', game, change: (kept) => withAid(kept, aid) });
}

/** The graph comes first, while the losing move is searched for. `show` hears each stage. */
async function analyse(
  services: Services,
  game: Game,
  signal: AbortSignal,
  show: (analysis: Analysis, failure?: Failure) => void,
): Promise<void> {
  const { solver } = services;
  const record = recordOf(game);
  const plan = isWon(game.step.position) ? record.moves : game.plan;
  const charting = solver.askOnce('course', { record });
  const searching = askReview(services, { ...game, plan }, signal);

  const charted = await charting;
  if (!charted.ok) return show({}, charted.problem);
  const course = charted.value;
  show({ course, progress: 0.4 });

  const searched = await searching;
  if (!searched.ok) return show({ course }, searched.problem);
  const review = searched.value;
  show({ course, review, progress: 0.8 });

  const loss = review.kind === 'losing-move' ? review : undefined;
  const chosen = await solver.attempt('moments', { record, course, loss }, signal);
  if (!chosen.ok) return show({ course, review }, chosen.problem);
  show({ course, review, moments: chosen.value });
}

/** Opens at once, and fills in. It goes to the losing move if the player has not gone elsewhere. */
export async function openReview(services: Services, game: Game, at?: number): Promise<void> {
  const { controller } = services;
  const { step, start } = game;
  const steps = stepsTo(step);
  const known = analyses.get(step);
  const placeIn = ({ review, moments }: Analysis = {}): number =>
    at ?? (moments && review?.kind === 'losing-move' ? review.index : step.count);
  const closed = new AbortController();
  const timeline = reviewTimeline(game, steps, known ?? { progress: 0.1 });
  countAid(controller, game, 'review');
  void openReplay(services, { timeline, index: placeIn(known), playing: false }).then(() =>
    closed.abort(),
  );
  if (known) return;
  // Starting the workers would hold up the first screen.
  await new Promise<void>((resolve) => controller.host.afterPaint(resolve));
  await analyse(services, game, closed.signal, (analysis, failure) => {
    if (closed.signal.aborted) return;
    const { review, moments } = analysis;
    if (moments) analyses.set(step, analysis);
    if (moments && !isPractice(game)) void reviewedDeals.add(String(start), true);
    if (moments && review?.kind === 'losing-move') {
      const change = (kept: Game): Game => withLosingMove(kept, step, review.index);
      controller.send({ type: 'amend', game, change });
    }
    const timeline = reviewTimeline(game, steps, analysis, failure);
    controller.send({ type: 'amend-replay', timeline, from: placeIn(), to: placeIn(analysis) });
  });
}

/** Where Review stands, if it is open. */
function placeInReview({ state: { mode } }: GameController): (Playhead & Analysis) | undefined {
  return mode.kind === 'replaying' && 'analysis' in mode.timeline
    ? { ...mode, ...(mode.timeline as ReviewTimeline).analysis }
    : undefined;
}

/** Plays a line that is not the game's own. Closing it returns to Review, if that led to it. */
async function playLine(
  services: Services,
  game: Game,
  from: Step,
  line: Line,
  opening: () => string,
): Promise<void> {
  const { controller } = services;
  const end = advanceAll(from, line);
  if (!end.ok) return;
  const index = placeInReview(controller)?.index;
  countAid(controller, game, 'solution');
  if (typeof game.start === 'number') void watchedDeals.add(String(game.start), true);
  const wasClosed = await playSteps(
    services,
    game,
    stepsTo(end.value).slice(from.count),
    opening,
    index !== undefined,
  );
  if (wasClosed && index !== undefined) await openReview(services, game, index);
}

/** In Review it starts from the position on show, or else from the last that could be won. */
async function solutionStart(controller: GameController, game: Game): Promise<Step | undefined> {
  const shown = stepOnShow(controller.state);
  const { review, timeline } = placeInReview(controller) ?? {};
  const [deal] = stepsTo(shown);
  if (shown.count === 0 || isWon(shown.position)) return deal;
  if (timeline)
    return timeline.steps[Math.min(shown.count, review?.winnableTo ?? Infinity)] ?? shown;
  const about = isKept(controller.state, game) ? game : undefined;
  const choice = await controller.ask(solutionQuestion(), about);
  return choice && { here: shown, deal }[choice];
}

export async function showSolution(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const shown = stepOnShow(controller.state);
  // A replay that played on would leave the position that was asked about.
  if (controller.state.mode.kind === 'replaying')
    controller.send({ type: 'seek-replay', index: controller.state.mode.index });
  const from = await solutionStart(controller, game);
  if (!from) return;
  const plan = placeInReview(controller)?.review?.plan ?? game.plan;
  const answer = await forPosition(controller, shown, (signal) =>
    askVerdict(services, { ...game, plan }, from, signal),
  );
  if (answer?.verdict === 'winnable')
    return playLine(services, game, from, answer.line, () => msg('Here is one way to win.'));
  if (!answer) return;
  countAid(controller, game, 'solution');
  const verdict = answer.verdict === 'lost' && from.count === 0 ? 'never-winnable' : answer.verdict;
  const isOnTable = controller.state.mode.kind === 'playing';
  const buttons = verdict === 'lost' && isOnTable ? [REWIND] : [];
  controller.send({ type: 'notify', notice: { text: () => describeVerdict(verdict), buttons } });
}

export async function showBetterLine(services: Services, game: Game): Promise<void> {
  const { controller, solver } = services;
  const { moments, review } = placeInReview(controller) ?? {};
  const step = stepOnShow(controller.state);
  const moment = moments?.find(({ index }) => index === step.count);
  if (!moment || !('better' in moment)) return;
  const record = recordOf({ start: game.start, step });
  const question = { record, move: moment.better.move, plan: review?.plan };
  const answer = await forPosition(controller, step, (signal) =>
    solver.attempt('better-line', question, signal),
  );
  if (answer) await playLine(services, game, step, answer.line, () => describeLine(answer.win));
}

/** Practice in a slot of its own, which leaves the game and its record as they were. */
export function tryFromHere(controller: GameController, reviewed: Game): void {
  const step = stepOnShow(controller.state);
  if (isWon(step.position)) return;
  const { review } = placeInReview(controller) ?? {};
  const { start, plan, losing } = reviewed;
  const fresh = createGame(randomId(), start, step);
  const tryout: Game = { ...fresh, kind: { name: 'tryout' }, plan: review?.plan ?? plan, losing };
  const game =
    review?.kind === 'losing-move' ? withLosingMove(tryout, reviewed.step, review.index) : tryout;
  const canReturn = keptGames(controller.state).some(
    (kept) => !hasEnded(kept) && !isSideGame(kept),
  );
  const text = (): string => msg('This is practice. Your game stays as it was.');
  const notice = { text, buttons: canReturn ? [SWITCH_GAME] : [] };
  controller.send({ type: 'begin', game, notice });
}
