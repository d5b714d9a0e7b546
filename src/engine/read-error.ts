import { fail, succeed, type Outcome, type Problem } from './problems.ts';

/** Stops a reader at its first fault. {@link attempt} turns it into an outcome. */
export class ReadError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

export function attempt<Value>(read: () => Value): Outcome<Value> {
  try {
    return succeed(read());
  } catch (error) {
    if (error instanceof ReadError) return fail(error.problem);
    throw error;
  }
}
