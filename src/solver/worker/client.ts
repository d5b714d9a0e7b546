import { Lane } from './lane.ts';
import type { Answers, Kind, Questions } from './questions.ts';

/** A search that ends sooner than this has not grown a table worth freeing. */
const LONG_SEARCH_MS = 250;

const startSolver = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Asks the solver questions off the page's thread. Workers start when they are first needed. */
export class SolverClient {
  private readonly lanes: Record<Kind, Lane>;

  constructor(startWorker: () => Worker = startSolver) {
    // Each lane has its own worker, so that neither a long search nor the next deal delays a hint.
    // Only the deep lane has a budget that needs much memory.
    const quick = new Lane(startWorker, Infinity);
    const deep = new Lane(startWorker, LONG_SEARCH_MS);
    const background = new Lane(startWorker, -Infinity);
    this.lanes = {
      outlook: quick,
      hint: quick,
      'fair-hint': quick,
      verdict: deep,
      review: deep,
      deal: background,
      par: new Lane(startWorker, -Infinity),
    };
  }

  /** The answer, or `undefined` if the question was cancelled or the worker died on it twice. */
  async ask<K extends Kind>(
    kind: K,
    question: Questions[K],
    signal?: AbortSignal,
  ): Promise<Answers[K] | undefined> {
    const answer = await this.lanes[kind].ask({ kind, question }, signal);
    return signal?.aborted ? undefined : (answer as Answers[K] | undefined);
  }
}
