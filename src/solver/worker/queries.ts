// What the page can ask the worker. Every query and every answer is plain data.
import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { firstStep, type GameRecord, type Step } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import type { Known, Plan } from '../advice/answers.ts';
import { hint, judgeGame } from '../advice/hint.ts';
import { outlook } from '../advice/outlook.ts';
import type { Proved } from '../advice/proofs.ts';
import { review, type Review } from '../advice/review.ts';
import { hasUsefulMove } from '../advice/useful-moves.ts';
import { markAnswer } from '../coach/answer.ts';
import { casualWins, type DealPlayed } from '../coach/casual-wins.ts';
import { judgeMoves, type Circumstances } from '../coach/judge.ts';
import type { Slip } from '../coach/moment.ts';
import { pickDeal } from '../deals/pick.ts';
import { hintWithoutPeeking, playFairly, type Told } from '../fair/hint.ts';
import { finishFrom, isBreakthrough } from '../journey/breakthrough.ts';
import { lastChance, routeFrom, type Errand } from '../journey/route.ts';
import { findPar } from '../par.ts';

interface OfPosition {
  readonly position: Position;
}

interface OfGame {
  readonly record: GameRecord;
  readonly plan?: Plan;
}

function endOf({ record }: OfGame): Step {
  const end = replay(record);
  if (!end.ok) throw new Error(`The page sent a game that does not replay: ${end.problem.cause}`);
  return end.value;
}

export const ANSWERERS = {
  /** Is the player stuck, and is Finish it offered? */
  outlook: ({ position }: OfPosition) => outlook(position),
  /** Can this still be won, and how? */
  verdict: (query: OfGame) => judgeGame(endOf(query), query.plan),
  hint: (query: OfGame & Known) => hint(endOf(query), query.plan, query.verdict),
  'fair-hint': (query: OfGame & { told?: Told }) => {
    const step = endOf(query);
    // The hint agrees with the no-moves notice, even before that is shown. A board with unseen
    // cards has no such notice.
    const stuck = !query.told?.unseen?.length && !hasUsefulMove(step.position);
    return hintWithoutPeeking(step, { ...query.told, stuck });
  },
  /** Which move lost the game? */
  review: (query: OfGame & { proved?: Proved }) => review(endOf(query), query.plan, query.proved),
  /** Which moves mattered, and why? */
  judge: (query: OfGame & Circumstances & { review: Review }) =>
    judgeMoves(endOf(query), query.review, query),
  /** Has the player found a better move? The record leads to the position that was asked about. */
  'mark-answer': (query: OfGame & { slip: Slip; tried: readonly Move[]; isOpen: boolean }) =>
    markAnswer(endOf(query), query.slip, query.tried, query.isOpen),
  'casual-wins': ({ deals }: { deals: readonly DealPlayed[] }) => casualWins(deals),
  /** How does the fair player do from a game's first position? */
  'fair-game': (query: OfPosition) => {
    const { position, score, count } = playFairly(firstStep(query.position)).end;
    return { position, score, count };
  },
  /** How can a step's goal be reached, and where could it last be? */
  route: (query: OfGame & Errand) => routeFrom(endOf(query), query),
  'last-chance': (query: OfGame & Errand) => lastChance(endOf(query), query),
  /** If the last move broke a puzzle open, the moves that finish it. */
  breakthrough: (query: OfGame) => {
    const step = endOf(query);
    return isBreakthrough(step) ? finishFrom(step.position) : undefined;
  },
  deal: pickDeal,
  /** The shortest win that can be found from a game's first position. */
  par: ({ position }: OfPosition) => findPar(position),
};

export type QueryName = keyof typeof ANSWERERS;
export type Queries = { [Name in QueryName]: Parameters<(typeof ANSWERERS)[Name]>[0] };
export type Answers = { [Name in QueryName]: ReturnType<(typeof ANSWERERS)[Name]> };

/** A message to the worker. */
export interface Request<Name extends QueryName = QueryName> {
  readonly name: Name;
  readonly query: Queries[Name];
}

/** The worker's two replies to each request: one as it begins, and then the answer. */
export type Reply = 'started' | { readonly answer: Answers[QueryName] };

export function answer<Name extends QueryName>({ name, query }: Request<Name>): Answers[Name] {
  const answerers: { [Each in QueryName]: (query: Queries[Each]) => Answers[Each] } = ANSWERERS;
  return answerers[name](query);
}
