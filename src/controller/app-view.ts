import { msg } from '@lit/localize';
import type { Action } from '../elements/events.ts';
import type { AppView, Notice } from '../elements/view.ts';
import { canUndo, isOver, scoreOf, type Game } from '../engine/game.ts';
import { movableCards, targetsOf } from '../engine/moves.ts';
import { isAllFaceUp } from '../engine/position.ts';
import { NOTICE_KINDS, type MarkValues } from './marks.ts';

const WON: Notice = {
  text: () => msg('You won this game.'),
  actions: ['result', 'review'],
  isLasting: true,
};

export function unavailableActions(game: Game, { showing }: MarkValues): Action[] {
  const isStill = showing !== undefined || isOver(game);
  const actions: Action[] = isStill ? ['hint', 'verdict', 'rewind'] : [];
  if (isStill || !canUndo(game)) actions.push('undo');
  if (isStill || !game.undone) actions.push('redo');
  return actions;
}

export const noticeOf = (marks: MarkValues): Notice | undefined =>
  NOTICE_KINDS.map((kind) => marks[kind]).find(Boolean);

/** What the page shows for a game. */
export function appView(game: Game, marks: MarkValues): AppView {
  const { showing, lifted, refusal, highlights, bank, verdict, playback } = marks;
  const { step, start } = showing ?? game;
  const { position } = step;
  const isWon = !showing && isOver(game);
  const isBusy = marks.isCelebrating || marks.hasSheet;
  const isOwn = start === game.start;
  const movable = showing ? [] : movableCards(position);
  const targets = new Map(movable.map((card) => [card, targetsOf(position, card)]));
  return {
    table: { position, dealKey: String(start), targets, lifted, refusal, highlights },
    figures: {
      score: showing ? step.score : scoreOf(game),
      moves: step.count,
      start,
      position,
      daily: isOwn ? game.daily : undefined,
      practice: isOwn && game.practice,
      bank,
      verdict,
    },
    unavailable: unavailableActions(game, marks),
    canFinish: !!marks.canFinish && !showing && !isWon && isAllFaceUp(position),
    notice: showing ? undefined : (noticeOf(marks) ?? (isWon && !isBusy ? WON : undefined)),
    playback,
  };
}
