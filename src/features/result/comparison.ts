// The rows of Details: how a game went beside the shortest win and the player's other tries.
// It gives figures alone, and never a move or a card, so the deal is not spoilt.
import { msg } from '@lit/localize';
import { hasWon, secondsOf, type Game } from '../../engine/game.ts';
import type { Step } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { timeBonus } from '../../engine/scoring.ts';
import { linkOf, type Result } from '../../records/result.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';
import { countMoves } from '../../text/records.ts';
import { describeCardsUp } from './words.ts';

type Ending = Pick<Step, 'position' | 'score'>;

/** Each part is missing until it has been worked out. */
export interface Comparison {
  readonly par?: number;
  /** Every result on the deal. */
  readonly results?: readonly Result[];
}

const cardsUp = ({ position }: Ending): number => position.foundations.flat().length;

function describeEnding(ending: Ending): string {
  if (ending.position.rules.scoring === 'vegas') return formatMoney(ending.score, { signed: true });
  return describeCardsUp(ending.position);
}

/** Of the other games under the same draw and passes: the fastest win, or else the most cards up. */
function describeBest(game: Game, results: readonly Result[]): string | undefined {
  const { draw, passes, scoring } = game.step.position.rules;
  const others = results.filter(
    ({ id, rules }) => id !== game.id && rules.draw === draw && rules.passes === passes,
  );
  const [win] = others.filter(({ kind }) => kind === 'win').sort((a, b) => a.seconds - b.seconds);
  if (win) return `${formatTime(win.seconds)} · ${countMoves(win.moves)}`;
  const endings = others
    .map((result) => linkOf(result).record)
    .map((record) => replay({ ...record, rules: { ...record.rules, scoring } }))
    .flatMap((end) => (end.ok ? end.value : []))
    .sort((a, b) => cardsUp(b) - cardsUp(a));
  return endings.length > 0 ? describeEnding(endings[0]) : undefined;
}

type Row = readonly [label: string, value: string, stat: string];

/** A row with nothing to say is left out. */
export function comparisonRows(game: Game, { par, results }: Comparison): Row[] {
  const bonus = hasWon(game) ? timeBonus(game.step.position.rules, secondsOf(game)) : 0;
  const best = results && describeBest(game, results);
  // The player's own win is a known one too.
  const fewest = par && (hasWon(game) ? Math.min(par, game.step.count) : par);
  const rows: (Row | undefined)[] = [
    bonus ? [msg('Points for speed'), formatNumber(bonus), 'bonus'] : undefined,
    best ? [msg('Your best other try at this deal'), best, 'best'] : undefined,
    fewest ? [msg('The computer’s shortest win'), countMoves(fewest), 'par'] : undefined,
  ];
  return rows.filter((row) => row !== undefined);
}
