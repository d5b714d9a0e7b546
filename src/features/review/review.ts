// Review: one sentence and one button, then each moment in turn. The graph is one tap away.
import { msg } from '@lit/localize';
import { askVerdict, withLosingMove } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import { isKept } from '../../app/state.ts';
import { takeHelp } from '../../app/taking-help.ts';
import { hasEnded, hasWon, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Review } from '../../solver/advice/review.ts';
import { isDeciding, type Findings, type Moment } from '../../solver/coach/moment.ts';
import type { Failure } from '../../solver/worker/lane.ts';
import { describeFailure, describeVerdict } from '../../text/verdicts.ts';
import { analysisOf } from './analysis.ts';
import { ask } from './asking.ts';
import type { Button, Page } from './coach-panel.ts';
import { showGraph, solutionButton, type Reviewed } from './graph.ts';
import { REVIEW } from './index.ts';
import { Stage } from './stage.ts';
import { reviewedDeals } from './store.ts';
import { describeOutcome, headingOf, invitationTo } from './words.ts';
import { tell } from './telling.ts';

/** A hard deal's losing move takes longer than this to find. That it is lost can be said sooner. */
const PATIENT_MS = 500;
const ORDER: readonly Moment['kind'][] = ['mistake', 'good', 'luck'];

/** What decided the game comes first, and then what can be learned from. */
const tourOf = ({ moments }: Findings): Moment[] =>
  moments.toSorted(
    (a, b) => +isDeciding(b) - +isDeciding(a) || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );

/** The pages of one game's Review, once all is known. */
function pagesOf(stage: Stage, game: Game, review: Review, findings: Findings): Reviewed {
  const steps = stepsTo(game.step);
  const tour = tourOf(findings);
  const reviewed: Reviewed = {
    ...{ game, steps, review, findings, showMoment },
    showOpening: () => showOpening(stage, game, opening),
    reopen: (index) => {
      const next = new Stage(stage.services);
      showGraph(next, pagesOf(next, game, review, findings), index);
    },
  };
  const graphAt = (index: number) => (): Page['corner'] => ({
    label: msg('Graph'),
    run: () => showGraph(stage, reviewed, index),
  });
  const done = (): Button => ({ label: msg('Done'), run: stage.close });

  async function showMoment(moment: Moment): Promise<void> {
    const step = steps[moment.index];
    const corner = graphAt(moment.index + 1);
    const topic = { game, step, heading: () => headingOf(moment), corner };
    const next = tour.at(tour.indexOf(moment) + 1);
    const onward = (): Button =>
      next ? { label: msg('Next'), run: () => showMoment(next) } : done();
    // A move that nothing on the table spoke against cannot fairly be asked about.
    const isAsked = moment.kind === 'mistake' || moment.kind === 'missed';
    const answer = isAsked ? await ask(stage, { ...topic, moment }) : undefined;
    tell(stage, { ...topic, moment }, onward, answer?.found);
  }

  function opening(): Partial<Page> {
    const first = tour.at(0);
    const canSolve = review.kind === 'winnable' && !hasWon(game);
    const main = first
      ? { label: invitationTo(first), run: () => showMoment(first) }
      : canSolve
        ? solutionButton(stage, reviewed, game.step.count)
        : done();
    const text = describeOutcome(game.step, review, isOver(stage, game), findings);
    return { text, main, corner: graphAt(game.step.count)() };
  }
  return reviewed;
}

const isOver = ({ services }: Stage, game: Game): boolean =>
  hasEnded(game) || !isKept(services.controller.state, game);

function showOpening(stage: Stage, game: Game, known: () => Partial<Page>): void {
  const page = (): Page => ({
    heading: REVIEW.label(),
    text: msg('Looking through your moves…'),
    main: { label: msg('Thinking…') },
    ...known(),
  });
  stage.show({ game, steps: [game.step], page });
}

async function isLostNow(services: Services, game: Game): Promise<boolean> {
  if (hasWon(game)) return false;
  const answered = await askVerdict(services, game, game.step, new AbortController().signal);
  return answered.ok && answered.value.verdict === 'lost';
}

/** Opens at once. The first sentence follows, and then its button. */
export async function openReview(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const shows = (): string =>
    msg('Review tells you if this game can be won, and shows better moves.');
  if (!(await takeHelp(controller, game, 'review', REVIEW.label, shows))) return;
  const stage = new Stage(services);
  const fail = (failure: Failure): void =>
    showOpening(stage, game, () => ({
      text: describeFailure(failure),
      main: { label: msg('Done'), run: stage.close },
    }));
  showOpening(stage, game, () => ({}));
  // Starting the workers would hold up the first screen.
  await new Promise<void>((resolve) => controller.host.afterPaint(resolve));

  const isLost = isLostNow(services, game);
  const analysis = analysisOf(services, game);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENT_MS));
  if (await Promise.race([analysis.review.then(() => false), late.then(() => isLost)]))
    showOpening(stage, game, () => ({ text: describeVerdict('lost') }));
  const searched = await analysis.review;
  if (!searched.ok) return fail(searched.problem);
  const review = searched.value;
  showOpening(stage, game, () => ({
    text: describeOutcome(game.step, review, isOver(stage, game)),
  }));

  const judged = await analysis.findings;
  if (!judged.ok) return fail(judged.problem);
  if (stage.signal.aborted) return;
  if (!isPractice(game)) void reviewedDeals.add(String(game.start), true);
  const told = (kept: Game): Game =>
    review.kind === 'losing-move' ? withLosingMove(kept, game.step, review.index) : kept;
  controller.send({ type: 'amend', game, change: told });
  pagesOf(stage, { ...told(game), plan: review.plan }, review, judged.value).showOpening();
}
