import { Readable, Writable } from 'node:stream';
import { run } from '../../../src/cli/run.ts';

/** A stream that hands each piece of text to a function. */
export const sink = (take) =>
  new Writable({
    write(chunk, _encoding, done) {
      take(String(chunk));
      done();
    },
  });

/** Runs the command in this process. `lines` is its output read as JSON. */
export async function klondike(args, { input = '', ...host } = {}) {
  let [out, err] = ['', ''];
  const status = await run(typeof args === 'string' ? args.split(' ') : args, {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink((text) => (out += text)),
    stderr: sink((text) => (err += text)),
    version: '1.2.3',
    appFolder: '',
    ...host,
  });
  const lines = out.split('\n').filter((line) => line.startsWith('{'));
  return { status, out, err, lines: lines.map((line) => JSON.parse(line)) };
}
