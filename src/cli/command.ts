import type { Readable, Writable } from 'node:stream';
import { excerpt } from '../text/problems.ts';

/** All that a command knows of the world outside. */
export interface Host {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  readonly version: string;
  readonly appFolder: string;
  /** Ends `serve`. Without it, only the end of the process does. */
  readonly signal?: AbortSignal;
}

interface Flag {
  /** What help calls its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
}

export interface Arguments {
  readonly operands: readonly string[];
  readonly values: Partial<Record<string, string>>;
  readonly switches: ReadonlySet<string>;
}

export interface Command {
  /** What follows its name. */
  readonly usage: string;
  readonly summary: string;
  readonly details?: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** Gives the exit status. */
  run(args: Arguments, host: Host): Promise<number>;
}

export const BAD_INPUT = 2;

/** Stops a command with a message and no stack trace. */
export class Refusal extends Error {}

/** A flag's value as a whole number within limits, if the flag is given. */
export function wholeNumber(
  { values }: Arguments,
  flag: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  const text = values[flag];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
  throw new Refusal(`--${flag} takes a whole number from ${range}, not “${excerpt(text)}”.`);
}

/** The system's reason for a failure, in plain words where `words` has them for its code. */
export function causeOf(error: unknown, words: Partial<Record<string, string>>): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return words[code] ?? message;
}
