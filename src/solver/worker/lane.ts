import { fail, succeed, type Outcome } from '../../engine/problems.ts';
import type { Answers, QueryName, Reply, Request } from './queries.ts';

/**
 * A search cannot be interrupted without shared memory, only ended with its worker. Most finish
 * within this time of being cancelled, which saves starting another.
 */
const GRACE_MS = 30;
/** A search that has already run this long is unlikely to end so soon, and gets no grace. */
const NO_GRACE_AFTER_MS = 100;
/** A worker that the system has killed sends no event. An idle one takes up a query at once. */
const SILENCE_MS = 2000;
/** Far longer than loading the worker, or any search's budget, takes on a slow phone. */
const PATIENCE_MS = 90_000;
const MAX_ATTEMPTS = 2;

/** Why a query has no answer: it was withdrawn, no worker took it up, or one died on it. */
export type Failure = 'cancelled' | 'not-started' | 'died';

type Answer = Outcome<Answers[QueryName], Failure>;

interface Job {
  readonly request: Request;
  readonly signal?: AbortSignal;
  readonly settle: (answer: Answer) => void;
  attempts: number;
  startedAt?: number;
}

/** One worker and the queries that wait for it. It runs no timer while there are none. */
export class Lane {
  private worker?: Worker;
  private running?: Job;
  private readonly waiting: Job[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  /** A worker that spent more than `releaseAfterMs` on a query is ended, to free its memory. */
  constructor(
    private readonly startWorker: () => Worker,
    private readonly releaseAfterMs: number,
  ) {}

  ask(request: Request, signal?: AbortSignal): Promise<Answer> {
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        signal?.removeEventListener('abort', cancel);
        resolve(answer);
      };
      const job: Job = { request, signal, settle, attempts: 0 };
      const cancel = (): void => {
        settle(fail('cancelled'));
        if (job !== this.running || job.startedAt === undefined) return;
        if (performance.now() - job.startedAt > NO_GRACE_AFTER_MS) this.restart();
        else this.restartIn(GRACE_MS);
      };
      if (signal?.aborted) return settle(fail('cancelled'));
      signal?.addEventListener('abort', cancel);
      this.waiting.push(job);
      this.runNext();
    });
  }

  private runNext(): void {
    while (!this.running && this.waiting.length > 0) {
      const [job] = this.waiting.splice(0, 1);
      if (job.signal?.aborted) continue;
      this.running = job;
      job.attempts++;
      job.startedAt = undefined;
      this.restartIn(this.worker ? SILENCE_MS : PATIENCE_MS);
      try {
        (this.worker ??= this.connect()).postMessage(job.request);
      } catch {
        this.restart();
      }
    }
  }

  private connect(): Worker {
    const worker = this.startWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = worker.onmessageerror = () => this.restart();
    return worker;
  }

  private receive(reply: Reply): void {
    const job = this.running;
    if (!job) return;
    if (reply === 'started') {
      job.startedAt = performance.now();
      this.restartIn(job.signal?.aborted ? GRACE_MS : PATIENCE_MS);
      return;
    }
    if (performance.now() - (job.startedAt ?? 0) > this.releaseAfterMs) this.endWorker();
    job.settle(succeed(reply.answer));
    this.moveOn();
  }

  private restartIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.restart(), ms);
  }

  /** Gives up on the worker. Its query gets one more try with another. */
  private restart(): void {
    this.endWorker();
    const job = this.running;
    if (job && job.attempts < MAX_ATTEMPTS) this.waiting.unshift(job);
    else job?.settle(fail(job.startedAt === undefined ? 'not-started' : 'died'));
    this.moveOn();
  }

  private moveOn(): void {
    clearTimeout(this.timer);
    this.running = undefined;
    this.runNext();
  }

  private endWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = this.worker.onmessageerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }
}
