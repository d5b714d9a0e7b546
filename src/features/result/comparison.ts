// How a game went beside par and the player's other games with the same cards.
// It gives figures alone, and never a move or a card, so the deal is not spoilt.
import { msg, str } from '@lit/localize';
import { hasWon, type Game } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { linkOf, type Result } from '../../records/result.ts';
import { describeCardsUp } from '../../text/records.ts';
import { formatMoney, formatNumber, formatTime } from '../../text/format.ts';
import { plural } from '../../text/grammar.ts';

type Ending = Pick<Step, 'position' | 'score' | 'count'>;

/** Each part is missing until it has been worked out, and `null` if it could not be. */
export interface Comparison {
  readonly par?: number | null;
  /** Every result on the deal. */
  readonly results?: readonly Result[] | null;
}

const cardsUp = ({ position }: Ending): number => position.foundations.flat().length;

function describeMoves(count: number): string {
  const moves = formatNumber(count);
  return plural(count, msg(str`${moves} move`), msg(str`${moves} moves`));
}

function describeEnding(ending: Ending): string {
  const moves = formatNumber(ending.count);
  if (ending.position.rules.scoring === 'vegas') return formatMoney(ending.score, { signed: true });
  const cards = describeCardsUp(ending.position);
  return isWon(ending.position) ? msg(str`Won in ${moves} moves`) : msg(str`Lost, ${cards}`);
}

/** Of the other games under the same draw and passes: the fastest win, or else the most cards up. */
function describeBest(game: Game, results: readonly Result[]): string {
  const { draw, passes, scoring } = game.step.position.rules;
  const others = results.filter(
    ({ id, rules }) => id !== game.id && rules.draw === draw && rules.passes === passes,
  );
  const [win] = others.filter(({ kind }) => kind === 'win').sort((a, b) => a.seconds - b.seconds);
  if (win) return `${formatTime(win.seconds)} · ${describeMoves(win.moves)}`;
  const endings = others
    .map((result) => linkOf(result).record)
    .map((record) => replay({ ...record, rules: { ...record.rules, scoring } }))
    .flatMap((end) => (end.ok ? end.value : []))
    .sort((a, b) => cardsUp(b) - cardsUp(a));
  return endings.length > 0 ? describeEnding(endings[0]) : msg('Only this game');
}

/** Always the same rows, so that nothing moves as the answers come in. */
export function comparisonRows(
  game: Game,
  { par, results }: Comparison,
): (readonly [label: string, value: string, stat: string])[] {
  const show = <Value>(
    value: Value | null | undefined,
    describe: (value: Value) => string,
  ): string => (value === undefined ? '…' : value === null ? '–' : describe(value));
  return [
    [msg('Par', { desc: 'The fewest moves known to win a deal' }), show(par, describeMoves), 'par'],
    [msg('Your best on this deal'), show(results, (all) => describeBest(game, all)), 'best'],
  ];
}

export function describeFeats(game: Game, { par }: Comparison): string[] {
  if (!par || !hasWon(game) || game.step.count > par) return [];
  return [game.step.count < par ? msg('You beat par') : msg('You made par')];
}
