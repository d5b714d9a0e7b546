import { nameOf, type Result } from '../records/result.ts';
import { Backlog } from './backlog.ts';
import { fieldsOf } from './database.ts';

/** The results that wait to be stored, by name. They are checked in full when they are used. */
export const resultBacklog = new Backlog('result');

/** The highest order that this tab knows of. */
let lastOrder = -1;

export const noteOrder = (order: number): void => void (lastOrder = Math.max(lastOrder, order));

/** Takes a result, which every read includes from now on. `flushResults` stores it. */
export function addResult(result: Result): void {
  const waiting = resultBacklog.read();
  if (waiting.has(nameOf(result))) return;
  for (const other of waiting.values()) noteOrder(Number(fieldsOf(other).order) || 0);
  lastOrder = Math.max(result.order, lastOrder + 1);
  resultBacklog.set(nameOf(result), { ...result, order: lastOrder });
}
