// Puts the deciding position of each lost game, and of each failed puzzle, on the practice pile.
import type { Services } from '../../app/feature.ts';
import { all } from '../../app/happenings.ts';
import { hasWon, recordOf, type Game } from '../../engine/game.ts';
import { goalOf, isOpen, isPractice } from '../../engine/kinds.ts';
import { joinMoves } from '../../engine/moves.ts';
import { hashOf } from '../../engine/random.ts';
import { stepsBetween } from '../../engine/record.ts';
import { isDeciding } from '../../solver/coach/moment.ts';
import { analysisOf } from '../review/for-sheets.ts';
import { addToPile } from './store.ts';

const shortName = (text: string): string => hashOf(text).toString(36);

async function join(services: Services, game: Game): Promise<void> {
  const { today } = services.controller.state;
  const judged = await analysisOf(services, game).findings;
  const moment = judged.ok ? judged.value.moments.find(isDeciding) : undefined;
  if (!moment) return;
  const { start, rules, moves } = recordOf(game);
  const kept = {
    start,
    rules,
    moves: joinMoves(moves.slice(0, moment.index + 1)),
    isOpen: isOpen(game),
  };
  // A puzzle has one place in the pile, however often it is failed.
  const key = shortName(JSON.stringify(kept.isOpen ? [start, rules] : kept));
  await addToPile(key, kept, today);
}

/** A puzzle is failed when the player takes back or leaves a position from which there is no win. */
const mayBeFailed = (from: Game, to: Game): boolean =>
  isOpen(from) &&
  !goalOf(from) &&
  from.kind.name !== 'open-tryout' &&
  !!from.startedOn &&
  !hasWon(from) &&
  (from.id !== to.id || !stepsBetween(from.step, to.step));

export function start(services: Services): void {
  services.controller.subscribe((change) => {
    for (const { game } of all(change, 'lost')) if (!isPractice(game)) void join(services, game);
    for (const { from, to } of all(change, 'moved'))
      if (mayBeFailed(from, to)) void join(services, from);
  });
}
