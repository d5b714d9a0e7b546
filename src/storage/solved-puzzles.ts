import * as v from 'valibot';
import { factsOf } from './facts.ts';
import { DateSchema } from './format.ts';

/** By a puzzle's number: the date on which it was first solved. */
export const solvedPuzzles = factsOf('solved-puzzle', v.object({ date: DateSchema }));
