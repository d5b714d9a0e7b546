import { fail, succeed, type Outcome } from '../../engine/problems.ts';
import { replay } from '../../engine/replay.ts';
import type { Known } from '../advice/answers.ts';
import { Proofs } from '../advice/proofs.ts';
import { Lane, type Failure } from './lane.ts';
import type { Answers, Queries, QueryName } from './queries.ts';

/** A search that ends sooner than this has not grown a table worth freeing. */
const LONG_SEARCH_MS = 250;
/** How many answers `askOnce` keeps. */
const REMEMBERED = 12;

export type Answered<Name extends QueryName> = Outcome<Answers[Name], Failure>;

const startSolver = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Asks the solver off the page's thread. Workers start when they are first needed. */
export class SolverClient {
  readonly proofs = new Proofs();
  private readonly lanes: Record<QueryName, Lane>;
  private readonly remembered = new Map<string, Promise<unknown>>();

  constructor(startWorker: () => Worker = startSolver) {
    // Each lane has its own worker, so that neither a long search nor the next deal delays a hint.
    // Only the deep lane has a budget that needs much memory.
    const quick = new Lane(startWorker, Infinity);
    const deep = new Lane(startWorker, LONG_SEARCH_MS);
    const coach = new Lane(startWorker, Infinity);
    const background = new Lane(startWorker, -Infinity);
    this.lanes = {
      outlook: quick,
      hint: quick,
      'fair-hint': quick,
      verdict: deep,
      review: deep,
      judge: coach,
      'mark-answer': coach,
      'casual-wins': quick,
      'fair-game': coach,
      route: deep,
      'last-chance': deep,
      breakthrough: quick,
      deal: background,
      par: new Lane(startWorker, -Infinity),
    };
  }

  /** The answer, or why there is none. */
  async attempt<Name extends QueryName>(
    name: Name,
    query: Queries[Name],
    signal?: AbortSignal,
  ): Promise<Answered<Name>> {
    const answered = await (name === 'hint'
      ? this.hint(query as Queries['hint'], signal)
      : this.lanes[name].ask({ name, query }, signal));
    return signal?.aborted ? fail('cancelled') : (answered as Answered<Name>);
  }

  /** The answer, or `undefined` if the query was cancelled or the worker failed on it twice. */
  async ask<Name extends QueryName>(
    name: Name,
    query: Queries[Name],
    signal?: AbortSignal,
  ): Promise<Answers[Name] | undefined> {
    const answered = await this.attempt(name, query, signal);
    return answered.ok ? answered.value : undefined;
  }

  /** For a query that several parts ask. They share one answer, so none of them can cancel it. */
  askOnce<Name extends QueryName>(name: Name, query: Queries[Name]): Promise<Answered<Name>> {
    const { remembered } = this;
    const key = JSON.stringify([name, query]);
    const known = remembered.get(key) as Promise<Answered<Name>> | undefined;
    if (known) return known;
    const asked = this.attempt(name, query);
    remembered.set(key, asked);
    for (const old of [...remembered.keys()].slice(0, -REMEMBERED)) remembered.delete(old);
    void asked.then(({ ok }) => ok || remembered.delete(key));
    return asked;
  }

  /** Nearly every hint is quick. One that would be a guess goes on to the longest search. */
  private async hint(query: Queries['hint'], signal?: AbortSignal): Promise<Answered<'hint'>> {
    const ask = (lane: Lane, verdict: Known['verdict']): Promise<Answered<'hint'>> =>
      lane.ask({ name: 'hint', query: { ...query, verdict } }, signal) as Promise<Answered<'hint'>>;
    const quick = await ask(this.lanes.hint, 'unknown');
    if (!quick.ok || quick.value.verdict !== 'unknown') return quick;
    const end = replay(query.record);
    if (!end.ok) return quick;
    const known = this.proofs.verdictOf(end.value);
    if (known) return succeed({ ...quick.value, verdict: known });
    const deep = await ask(this.lanes.verdict, undefined);
    if (deep.ok) this.proofs.add(end.value, deep.value.verdict);
    return deep;
  }
}
