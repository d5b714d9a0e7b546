import type { Action } from '../../app/actions.ts';
import type { MistakeKind } from '../../solver/coach/moment.ts';
import { PUZZLES } from '../puzzles/index.ts';

/** Where a kind of mistake is taught. */
export const lessonFor: (kind: MistakeKind) => Action = () => PUZZLES;
