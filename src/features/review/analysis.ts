// Asks the solver and the judge about a game, once for all who want to know.
import { askReview } from '../../app/asking.ts';
import { onePerApp, type Services } from '../../app/feature.ts';
import { hasWon, recordOf, type Game } from '../../engine/game.ts';
import { hintedMoves } from '../../engine/hinted.ts';
import { isOpen } from '../../engine/kinds.ts';
import { joinMoves } from '../../engine/moves.ts';
import type { Answered } from '../../solver/worker/client.ts';

/** How many games' analyses are kept. */
const REMEMBERED = 4;

export interface Analysis {
  /** Where the game could no longer be won. It comes first. */
  readonly review: Promise<Answered<'review'>>;
  readonly findings: Promise<Answered<'judge'>>;
}

const analysesOf = onePerApp(() => new Map<string, Analysis>());

/** The moves before the count `from` are not judged. */
export function analysisOf(services: Services, game: Game, from = 0): Analysis {
  const analyses = analysesOf(services);
  const record = recordOf(game);
  const hinted =
    game.hinted === undefined && game.aids.includes('hint') ? 'unknown' : hintedMoves(game);
  const circumstances = { hinted, isOpen: isOpen(game), from } as const;
  const key = JSON.stringify([record.start, record.rules, joinMoves(record.moves), circumstances]);
  const known = analyses.get(key);
  if (known) return known;

  const plan = hasWon(game) ? record.moves : game.plan;
  const review = askReview(services, { ...game, plan }, new AbortController().signal);
  const findings = review.then((found) =>
    found.ok
      ? services.solver.attempt('judge', { record, review: found.value, ...circumstances })
      : found,
  );
  analyses.set(key, { review, findings });
  for (const old of [...analyses.keys()].slice(0, -REMEMBERED)) analyses.delete(old);
  void findings.then(({ ok }) => ok || analyses.delete(key));
  return { review, findings };
}
