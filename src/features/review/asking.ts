// Asks the player to find a better move on the table.
import { msg, str } from '@lit/localize';
import { highlightOf } from '../../app/asking.ts';
import type { Card } from '../../engine/cards.ts';
import { recordOf, type Game } from '../../engine/game.ts';
import { isOpen } from '../../engine/kinds.ts';
import { cardIn, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import type { Slip } from '../../solver/coach/moment.ts';
import type { Highlight } from '../../table/table-view.ts';
import { cardInSentence } from '../../text/cards.ts';
import { describeStep } from '../../text/moves.ts';
import type { Page } from './coach-panel.ts';
import type { Scene, Stage } from './stage.ts';
import { describePlayed } from './reasons.ts';

/** A moment of a game, with what its pages have in common. */
export interface Topic<Kind> {
  readonly game: Game;
  readonly step: Step;
  readonly moment: Kind;
  readonly heading: () => string;
  readonly corner?: () => Page['corner'];
}

/** How a question ended. Without `found`, the player asked to be shown. */
export interface Answer {
  readonly found?: Step;
  readonly wrongTries: number;
}

const isHidden = ({ columns, stock, recycles }: Position, card: Card): boolean =>
  columns.some(({ down }) => down.includes(card)) || (recycles === 0 && stock.includes(card));

/** The card that a clue shows: the one that matters, or if that is hidden, the one to leave alone. */
function clueFor({ game, step, moment }: Topic<Slip>): { card?: Card; text: () => string } {
  const wanted =
    moment.lesson?.card ?? (moment.kind === 'losing' ? cardIn(moment.better) : undefined);
  if (wanted !== undefined && (isOpen(game) || !isHidden(step.position, wanted)))
    return { card: wanted, text: () => msg(str`Think about the ${cardInSentence(wanted)}.`) };
  const card = moment.kind === 'missed' ? undefined : cardIn(moment.played);
  return card === undefined
    ? { text: () => msg('Look in the stock.') }
    : { card, text: () => msg(str`What if the ${cardInSentence(card)} waits?`) };
}

const REMARKS = {
  same: () => msg('That is the move you made. Try another.'),
  worse: () => msg('There is a better move than that. Try again.'),
  on: () => msg('Go on: what comes next?'),
};

/** It resolves only if the question is still on the stage when it ends. */
export function ask(stage: Stage, topic: Topic<Slip>): Promise<Answer> {
  const { game, step: start, moment } = topic;
  const { solver } = stage.services;
  const played = moment.kind === 'missed' ? undefined : moment.played;
  const clue = clueFor(topic);
  const record = recordOf({ start: game.start, step: start });
  let [hasClue, wrongTries] = [false, 0];
  /** Moves are shown at once and marked in order. A wrong one drops those made after it. */
  let marking = Promise.resolve();

  const question = (): string =>
    played === undefined
      ? msg('There is still a way to win. Can you find it on the table?')
      : `${describePlayed(start.position, played)} ${msg('Can you find a better move on the table?')}`;

  const opening = (): string =>
    isOpen(game) ? `${msg('Every card is shown.')} ${question()}` : question();

  return new Promise((resolve) => {
    let scene = show(start, opening);

    function show(step: Step, words: () => string): Scene {
      const highlights: Highlight[] = [];
      if (played !== undefined && step === start)
        highlights.push(highlightOf(start.position, played, 'loss'));
      if (hasClue && clue.card !== undefined) highlights.push({ card: clue.card, tone: 'named' });
      return stage.show({
        game,
        steps: [step],
        highlights: new Map([[0, highlights]]),
        spoken: () => (step === start ? undefined : describeStep(step, true)),
        onMove: (move) => take(step, move),
        page: () => ({
          heading: topic.heading(),
          text: words(),
          others: [
            { label: msg('Give me a clue'), run: hasClue ? undefined : giveClue },
            { label: msg('Tell me'), run: () => resolve({ wrongTries }) },
          ],
          corner: topic.corner?.(),
        }),
      });
    }

    function giveClue(): void {
      hasClue = true;
      scene = show(stage.step ?? start, clue.text);
    }

    function take(from: Step, move: Move): void {
      const step = advance(from, move);
      if (!step) return;
      const [tried, round] = [movesTo(step).slice(start.count), wrongTries];
      const isCurrent = (): boolean => stage.isShowing(scene) && round === wrongTries;
      scene = show(step, REMARKS.on);
      marking = marking.then(async () => {
        if (!isCurrent()) return;
        const query = { record, slip: moment, tried, isOpen: isOpen(game) };
        const mark = await solver.ask('mark-answer', query, stage.signal);
        if (!isCurrent() || !mark || mark === 'on') return;
        if (mark === 'right') return resolve({ found: step, wrongTries });
        wrongTries++;
        scene = show(start, REMARKS[mark]);
      });
    }
  });
}
