// Apart from record.ts, so that playing a game needs no reader of board text.
import { parseBoard } from './board-reader.ts';
import { deal } from './deal.ts';
import { succeed, type Outcome } from './problems.ts';
import { advanceAll, firstStep, type GameRecord, type Step } from './record.ts';

/** The step at the end of a record. */
export function replay({ start, rules, moves }: GameRecord): Outcome<Step> {
  const opening =
    typeof start === 'number' ? succeed(deal(start, rules)) : parseBoard(start, rules);
  return opening.ok ? advanceAll(firstStep(opening.value), moves) : opening;
}
