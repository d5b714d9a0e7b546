import { replay, type GameRecord, type Step } from '../../engine/record.ts';
import { hint } from '../advice/hint.ts';
import { judge } from '../advice/judge.ts';
import { outlook } from '../advice/outlook.ts';
import { review } from '../advice/review.ts';
import { pickDeal } from '../deals/pick.ts';
import { hintWithoutPeeking } from '../fair/hint.ts';
import { findPar } from '../par/par.ts';
import type { Answers, Kind, Questions, Request } from './questions.ts';

function endOf(record: GameRecord): Step {
  const end = replay(record);
  if (!end.ok) throw new Error(`The page sent a game that does not replay: ${end.problem.cause}`);
  return end.value;
}

const ANSWERERS: { [K in Kind]: (question: Questions[K]) => Answers[K] } = {
  outlook: ({ position }) => outlook(position),
  verdict: ({ position, line }) => judge(position, line),
  hint: ({ record, plan }) => hint(endOf(record), plan),
  'fair-hint': ({ record, told }) => hintWithoutPeeking(endOf(record), told),
  review: ({ record, plan }) => review(endOf(record), plan),
  deal: pickDeal,
  par: ({ position }) => findPar(position),
};

export const answer = <K extends Kind>({ kind, question }: Request<K>): Answers[K] =>
  ANSWERERS[kind](question);
