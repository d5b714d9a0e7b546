import { readFileSync } from 'node:fs';
import { parseGame } from '../../src/engine/link.ts';
import { replay } from '../../src/engine/replay.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';

/** The rows of a table in test/data, each keyed by the header. */
export function rows(name) {
  const text = readFileSync(new URL(`../data/${name}.tsv`, import.meta.url), 'utf8');
  const [header, ...lines] = text.trimEnd().split('\n');
  const keys = header.split('\t');
  return lines.map((line) =>
    Object.fromEntries(line.split('\t').map((cell, i) => [keys[i], cell])),
  );
}

/** The value of an outcome that must have succeeded. */
export function unwrap(outcome) {
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.problem));
  return outcome.value;
}

/** The record in a link's part from `deal=` on. */
export const recordOf = (game) => unwrap(parseGame(game, DEFAULT_RULES, DEFAULT_RULES)).record;

/** The last step of a link's game. */
export const stepOf = (game) => unwrap(replay(recordOf(game)));
