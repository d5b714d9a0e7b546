// What Review says and points out at each move, from what it has learned so far.
import { msg } from '@lit/localize';
import { playbackBar, type Analysis } from './playback-view.ts';
import type { Highlight } from '../../table/table-view.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import type { Step } from '../../engine/record.ts';
import type { Course } from '../../solver/coach/course.ts';
import type { Moment } from '../../solver/coach/moments.ts';
import type { Failure } from '../../solver/worker/lane.ts';
import { describeMoment } from './words.ts';
import { describeFailure, describeVerdict } from '../../text/verdicts.ts';
import type { Timeline } from '../../app/timeline.ts';
import { highlightOf } from '../../app/asking.ts';
import { lastMoveOf } from './replay.ts';

function highlightsOf(moment: Moment, { position }: Step, { choices }: Course): Highlight[] {
  if (moment.kind === 'luck') return [];
  const { played } = choices[moment.index];
  const [good, bad] = moment.kind === 'good' ? [played, moment.tempting] : [moment.better, played];
  return [highlightOf(position, good.move, 'hint'), highlightOf(position, bad.move, 'loss')];
}

function summary(
  game: Game,
  { course, review, moments, progress }: Analysis,
  failure?: Failure,
): string {
  if (failure) return describeFailure(failure);
  const verdict = review?.lostFrom ? 'lost' : review?.kind;
  const sentences = [];
  if (hasWon(game)) sentences.push(msg('This game is won.'));
  else if (verdict && verdict !== 'losing-move') sentences.push(describeVerdict(verdict));
  if (course?.mistakes.includes('stalled')) sentences.push(msg('You missed a way on.'));
  if (progress !== undefined) sentences.push(msg('Looking through your moves…'));
  else if (moments?.length) sentences.push(msg('The dots mark the moments that mattered.'));
  else if (game.step.count > 0) sentences.push(msg('No move stood out.'));
  return sentences.join(' ');
}

export interface ReviewTimeline extends Timeline {
  readonly analysis: Analysis;
}

export function reviewTimeline(
  game: Game,
  steps: readonly Step[],
  analysis: Analysis,
  failure?: Failure,
): ReviewTimeline {
  const { course, moments = [] } = analysis;
  function caption(index: number): string {
    const moment = moments.find((each) => each.index === index);
    if (index === game.step.count) return summary(game, analysis, failure);
    return moment && course
      ? describeMoment(moment, steps[index].position, course)
      : lastMoveOf(steps[index]);
  }
  const highlights = new Map(
    moments.map((each) => [
      each.index,
      course ? highlightsOf(each, steps[each.index], course) : [],
    ]),
  );
  const controls: Timeline['controls'] = (playhead) => playbackBar(playhead, analysis);
  return { game, steps, caption, highlights, controls, analysis };
}
