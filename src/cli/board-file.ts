import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { MAX_BOARD_BYTES } from '../engine/board-reader.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { decodeFile } from '../engine/text-file.ts';
import { describeProblem } from '../text/problems.ts';
import { causeOf } from './command.ts';

const CAUSES = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of a file, or of standard input for `-`. It reads no more than a board can hold. */
export async function readBoardFile(
  path: string,
  stdin: Readable,
): Promise<Outcome<string, string>> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of path === '-' ? stdin : createReadStream(path)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_BOARD_BYTES) {
        return fail(describeProblem({ cause: 'board-too-large', limit: MAX_BOARD_BYTES }));
      }
    }
  } catch (error) {
    return fail(`The board cannot be read: ${causeOf(error, CAUSES)}.`);
  }
  return succeed(decodeFile(bytes));
}
