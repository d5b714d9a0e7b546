// The guided first game: a few prompted moves on the real table, and then the player finishes alone.
import { msg } from '@lit/localize';
import { UNDO, type Action } from '../../app/actions.ts';
import type { Game } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import { movesTo } from '../../engine/record.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { gameOnDeal } from '../new-game/index.ts';
import type { GameController } from '../../app/game-controller.ts';
import { has } from '../../app/happenings.ts';
import type { Feature } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import { highlightOf } from '../../app/asking.ts';

/** A deal that opens with one move of each kind, and that a beginner then wins. */
const GUIDED_DEAL = 2715;

const LESSONS: readonly (readonly [Move, () => string])[] = [
  [
    'AC-f',
    () => msg('The aim is to build each suit up from its Ace. Tap the Ace, then the marked space.'),
  ],
  ['6H-4', () => msg('Columns build down, red on black and black on red. Put the 6 on the 7.')],
  ['KS-1', () => msg('Only a King can fill an empty column. Move it, and uncover a card.')],
  ['s', () => msg('When you need more cards, tap the stock.')],
  ['TD-6', () => msg('The card that you turned can be played. Put the 10 on the black Jack.')],
];

export const LEARN: Action = {
  label: () => msg('Learn to play'),
  run({ controller }) {
    const game: Game = { ...gameOnDeal(GUIDED_DEAL, DEFAULT_RULES), kind: { name: 'lesson' } };
    controller.send({ type: 'begin', game });
  },
};

const LEAVE: Action = {
  label: () => msg('Leave the lesson'),
  run: ({ controller }) =>
    controller.send({ type: 'switch', slot: controller.state.previousSlot ?? 'ordinary' }),
};

interface Prompt {
  readonly text: () => string;
  readonly move?: Move;
  readonly wantsUndo?: boolean;
}

/** What the guide says at a moment of its game. It follows from the game, so it survives a reload. */
export function promptFor(game: Game): Prompt | undefined {
  if (game.step.count > LESSONS.length) return undefined;
  const moves = movesTo(game.step);
  // Any foundation will do for the Ace.
  const strayedAt = moves.findIndex((move, index) => !move.startsWith(LESSONS[index][0]));
  if (strayedAt >= 0) {
    const text = (): string => msg('That works too. To go on with the lesson, press Undo.');
    const isFresh = strayedAt === moves.length - 1 && moves.length < LESSONS.length;
    return isFresh ? { text, wantsUndo: true } : undefined;
  }
  const [move, text] = LESSONS.at(moves.length) ?? [];
  const isLastUndone = moves.length === LESSONS.length - 1 && game.undone?.top[0] === move;
  if (text && !isLastUndone) return { text, move };
  if (!game.aids.includes('undo'))
    return { text: () => msg('Any move can be taken back, for free. Try Undo.'), wantsUndo: true };
  return {
    text: () => msg('That is all there is to it. Now win it alone: Hint is there to help.'),
  };
}

function prompt(controller: GameController, game: Game): void {
  const { step } = game;
  const said = promptFor(game);
  if (!said) return;
  const { text, move, wantsUndo } = said;
  const notice = { text, buttons: wantsUndo ? [UNDO, LEAVE] : [LEAVE] };
  const highlights = move ? [highlightOf(step.position, move, 'hint')] : undefined;
  controller.send({ type: 'advise', step, notice, highlights });
}

export const lesson: Feature = {
  start({ controller, saver }) {
    // A quiet line on the very first visit, which goes with the first move.
    const notice = { text: () => msg('New to Klondike?'), buttons: [LEARN] };
    if (saver.isEmpty && !location.hash) controller.send({ type: 'notify', notice });
    controller.subscribe((change) => {
      const game = gameOnTable(change.after);
      if (game.kind.name === 'lesson' && has(change, 'started', 'moved')) prompt(controller, game);
    });
  },
};
