// What a lesson says at each move. It follows from the game, so it survives a reload.
import { msg } from '@lit/localize';
import type { Game } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import { movesTo } from '../../engine/record.ts';
import { aimOf, reasonFor } from '../../solver/advice/reasons.ts';
import type { Task } from '../../solver/journey/rows.ts';
import { describeReason } from '../../text/hints.ts';
import { nameMove } from '../../text/verdicts.ts';
import { describePoint } from './words.ts';

export interface Prompt {
  readonly text: () => string;
  readonly move?: Move;
  readonly wantsUndo?: boolean;
}

/** The first lesson prompts one move of each kind, and then the player finishes alone. */
const FIRST_MOVES: readonly (readonly [Move, () => string])[] = [
  [
    'AC-f',
    () => msg('The aim is to build each suit up from its Ace. Tap the Ace, then the marked space.'),
  ],
  ['6H-4', () => msg('Columns build down, red on black and black on red. Put the 6 on the 7.')],
  ['KS-1', () => msg('Only a King can fill an empty column. Move it, and uncover a card.')],
  ['s', () => msg('When you need more cards, tap the stock.')],
  ['TD-6', () => msg('The card that you turned can be played. Put the 10 on the black Jack.')],
];

/** A player who strays is led back for this many moves, and then left to play. */
const PATIENCE = 4;

const LEAD_BACK: Prompt = {
  text: () => msg('That is not the move of this lesson. Press Undo to go back.'),
  wantsUndo: true,
};

/** How many of the player's moves have left a line. Any foundation will do for an Ace. */
function strayed({ step }: Game, line: readonly Move[]): number {
  const at = movesTo(step).findIndex((move, index) => !move.startsWith(line[index]));
  return at < 0 ? 0 : step.count - at;
}

export function firstPrompt(game: Game): Prompt | undefined {
  const { count } = game.step;
  const astray = strayed(
    game,
    FIRST_MOVES.map(([move]) => move),
  );
  if (astray > 0)
    return astray <= PATIENCE && count - astray < FIRST_MOVES.length ? LEAD_BACK : undefined;
  const [move, text] = FIRST_MOVES.at(count) ?? [];
  const isLastUndone = count === FIRST_MOVES.length - 1 && game.undone?.top[0] === move;
  if (text && !isLastUndone) return { text, move };
  if (!game.aids.includes('undo'))
    return { text: () => msg('Any move can be taken back, for free. Try Undo.'), wantsUndo: true };
  return {
    text: () => msg('That is all there is to it. Now win it alone: Hint is there to help.'),
  };
}

/** The first move is given with the lesson's point, and each later one with its reason. */
export function promptFor(game: Game, task: Task): Prompt {
  if (strayed(game, task.line) > 0) return LEAD_BACK;
  const { count, position } = game.step;
  const rest = task.line.slice(count);
  const [move] = rest;
  const reason = reasonFor(position, move, aimOf(position, rest));
  const text = (): string =>
    count === 0 ? `${describePoint(task)} ${nameMove(position, move)}` : describeReason(reason);
  return { text, move };
}
