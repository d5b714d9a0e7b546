import { replay, type GameRecord, type Step } from '../../engine/record.ts';
import { hint, hintWithoutPeeking } from '../advice/hint.ts';
import { judge } from '../advice/judge.ts';
import { outlook } from '../advice/outlook.ts';
import { review } from '../advice/review.ts';
import { randomProvedDeal } from '../deals/proved-deal.ts';
import type { Answers, Kind, Questions, Request } from './questions.ts';

function endOf(record: GameRecord): Step {
  const end = replay(record);
  if (!end.ok) throw new Error(`The page sent a game that does not replay: ${end.problem.cause}`);
  return end.value;
}

const ANSWERERS: { [K in Kind]: (question: Questions[K]) => Answers[K] } = {
  outlook: ({ position }) => outlook(position),
  verdict: ({ position, line }) => judge(position, line),
  hint: ({ record, fair, plan }) => (fair ? hintWithoutPeeking : hint)(endOf(record), plan),
  review: ({ record, plan }) => review(endOf(record), plan),
  deal: ({ rules, difficulty, seed }) => randomProvedDeal(rules, difficulty, seed),
};

export const answer = <K extends Kind>({ kind, question }: Request<K>): Answers[K] =>
  ANSWERERS[kind](question);
