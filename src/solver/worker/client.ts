import { fail, type Outcome } from '../../engine/problems.ts';
import { Proofs } from '../advice/proofs.ts';
import { Lane, type Failure } from './lane.ts';
import type { Answers, Kind, Questions } from './questions.ts';

/** A search that ends sooner than this has not grown a table worth freeing. */
const LONG_SEARCH_MS = 250;
/** How many answers `askOnce` keeps. */
const REMEMBERED = 12;

export type Answered<K extends Kind> = Outcome<Answers[K], Failure>;

const startSolver = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Asks the solver questions off the page's thread. Workers start when they are first needed. */
export class SolverClient {
  readonly proofs = new Proofs();
  private readonly lanes: Record<Kind, Lane>;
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
      course: coach,
      moments: coach,
      'better-line': coach,
      'fair-game': coach,
      deal: background,
      par: new Lane(startWorker, -Infinity),
    };
  }

  /** The answer, or why there is none. */
  async attempt<K extends Kind>(
    kind: K,
    question: Questions[K],
    signal?: AbortSignal,
  ): Promise<Answered<K>> {
    const answered = await this.lanes[kind].ask({ kind, question }, signal);
    return signal?.aborted ? fail('cancelled') : (answered as Answered<K>);
  }

  /** The answer, or `undefined` if the question was cancelled or the worker failed on it twice. */
  async ask<K extends Kind>(
    kind: K,
    question: Questions[K],
    signal?: AbortSignal,
  ): Promise<Answers[K] | undefined> {
    const answered = await this.attempt(kind, question, signal);
    return answered.ok ? answered.value : undefined;
  }

  /** For a question that several parts ask. They share one answer, so none of them can cancel it. */
  askOnce<K extends Kind>(kind: K, question: Questions[K]): Promise<Answered<K>> {
    const { remembered } = this;
    const key = JSON.stringify([kind, question]);
    const known = remembered.get(key) as Promise<Answered<K>> | undefined;
    if (known) return known;
    const asked = this.attempt(kind, question);
    remembered.set(key, asked);
    for (const old of [...remembered.keys()].slice(0, -REMEMBERED)) remembered.delete(old);
    void asked.then(({ ok }) => ok || remembered.delete(key));
    return asked;
  }
}
