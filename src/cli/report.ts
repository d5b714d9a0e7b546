import type { Outcome } from '../engine/problems.ts';
import { BAD_INPUT, type Arguments, type Command, type Host } from './command.ts';
import { Progress } from './progress.ts';

export const JSON_FLAG: Command['flags'] = { json: { help: 'Print one line of JSON for each.' } };

/** A game or a date, or why it was refused. `name` tells the reader which. */
export interface Input<Value> {
  readonly name: string;
  readonly outcome: Outcome<Value, string>;
}

export interface Batch<Value> {
  readonly inputs: AsyncIterable<Input<Value>> | Iterable<Input<Value>>;
  /** Not known for standard input. */
  readonly total?: number;
}

/** One result, for programs and for people. */
export interface Result {
  readonly json: object;
  readonly text: string;
}

/** Prints the result of each input as soon as it is ready, and gives the exit status. */
export async function report<Value>(
  { inputs, total }: Batch<Value>,
  { switches }: Arguments,
  { stdout, stderr }: Host,
  resultOf: (value: Value, name: string, progress: Progress) => Result,
): Promise<number> {
  // Waiting for each line keeps pace with a slow reader, and notices one that has gone.
  const print = (line: string): Promise<unknown> =>
    new Promise((resolve) => stdout.write(`${line}\n`, resolve));
  const asJson = switches.has('json');
  const progress = new Progress(stderr, total);
  let status = 0;
  for await (const { name, outcome } of inputs) {
    if (outcome.ok) {
      const { json, text } = resultOf(outcome.value, name, progress);
      progress.clear();
      await print(asJson ? JSON.stringify(json) : text);
    } else {
      status = BAD_INPUT;
      progress.clear();
      stderr.write(`klondike: ${name}: ${outcome.problem}\n`);
      if (asJson) await print(JSON.stringify({ error: outcome.problem }));
    }
    progress.done++;
    progress.restore();
    progress.tick();
  }
  progress.clear();
  return status;
}
