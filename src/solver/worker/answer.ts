import { firstStep, type GameRecord, type Step } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { hint } from '../advice/hint.ts';
import { judgeGame } from '../advice/judge.ts';
import { outlook } from '../advice/outlook.ts';
import { review } from '../advice/review.ts';
import { hasUsefulMove } from '../advice/useful-moves.ts';
import { courseOf } from '../coach/course.ts';
import { betterLine, momentsOf } from '../coach/moments.ts';
import { pickDeal } from '../deals/pick.ts';
import { hintWithoutPeeking, playFairly } from '../fair/hint.ts';
import { findPar } from '../par/par.ts';
import type { Answers, Kind, Questions, Request } from './questions.ts';

function endOf(record: GameRecord): Step {
  const end = replay(record);
  if (!end.ok) throw new Error(`The page sent a game that does not replay: ${end.problem.cause}`);
  return end.value;
}

const ANSWERERS: { [K in Kind]: (question: Questions[K]) => Answers[K] } = {
  outlook: ({ position }) => outlook(position),
  verdict: ({ record, plan }) => judgeGame(endOf(record), plan),
  hint: ({ record, plan }) => hint(endOf(record), plan),
  'fair-hint'({ record, told }) {
    const step = endOf(record);
    // The hint agrees with the no-moves notice, even before that is shown. A board with unseen
    // cards has no such notice.
    const stuck = !told?.unseen?.length && !hasUsefulMove(step.position);
    return hintWithoutPeeking(step, { ...told, stuck });
  },
  review: ({ record, plan, proved }) => review(endOf(record), plan, proved),
  course: ({ record }) => courseOf(endOf(record)),
  moments: ({ record, course, loss }) => momentsOf(endOf(record), course, loss),
  'better-line': ({ record, move, plan }) => betterLine(endOf(record), move, plan),
  'fair-game'(question) {
    const { position, score, count } = playFairly(firstStep(question.position)).end;
    return { position, score, count };
  },
  deal: pickDeal,
  par: ({ position }) => findPar(position),
};

export const answer = <K extends Kind>({ kind, question }: Request<K>): Answers[K] =>
  ANSWERERS[kind](question);
