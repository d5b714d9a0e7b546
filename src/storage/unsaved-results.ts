import * as v from 'valibot';
import { nameOf, type Result } from '../records/result.ts';
import { Backlog } from './backlog.ts';
import { tellChange } from './changes.ts';
import { append, transact } from './log-store.ts';
import { makeSavedEntry, ResultSchema } from './result-format.ts';

const backlog = new Backlog('result');

/** The results that wait to be stored, oldest first. */
export const unsavedResults = (): Result[] =>
  [...backlog.read().values()]
    .map((value) => v.safeParse(ResultSchema, value))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []))
    .sort((a, b) => a.order - b.order);

/** Takes a result, which every read includes from now on. `flushResults` stores it. */
export function addResult(result: Result): void {
  if (backlog.read().has(nameOf(result))) return;
  const order = Math.max(result.order, (unsavedResults().at(-1)?.order ?? -1) + 1);
  backlog.set(nameOf(result), makeSavedEntry({ ...result, order }));
}

/** Stores the results that wait, or rejects. */
export async function flushResults(): Promise<void> {
  for (const result of unsavedResults()) {
    await transact('readwrite', (store) => append(store, result));
    backlog.delete(nameOf(result));
    tellChange('records');
  }
}
