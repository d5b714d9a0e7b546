// How the chance of winning went over a game, and how much of it the player's own moves gave up.
import type { Card } from '../../engine/cards.ts';
import { canTurn, play, TURN, type Move } from '../../engine/moves.ts';
import { isAllFaceUp, isFoundation, isWon, type Position } from '../../engine/position.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { endsStretch } from '../advice/stretches.ts';
import { hasUsefulMove } from '../advice/useful-moves.ts';
import { chanceAfter, moveRater } from '../fair/chance.ts';
import { accuracyOf, type Stake } from './accuracy.ts';
import { faultOf, type MistakeKind } from './faults.ts';

/** A move, with the chance once it is made and before any card that it turns is seen. */
export interface Option {
  readonly move: Move;
  readonly chance: number;
}

/** One move of a game, beside the others that could have been made. */
export interface Choice {
  readonly played: Option;
  readonly best: Option;
  /** The worst of the obvious moves: those that turn the stock, uncover a card or score. */
  readonly worst?: Option;
  readonly isMistake: boolean;
  /** The card that it showed for the first time. Of three from the stock, it is the top one. */
  readonly turnedUp?: Card;
}

export interface Course {
  /** For each position from the start to the end. */
  readonly chances: readonly number[];
  readonly choices: readonly Choice[];
  /** From 0 to 100. A game with too little to get wrong has none. */
  readonly accuracy?: number;
  /** One for each mistake whose kind is known. */
  readonly mistakes: readonly MistakeKind[];
}

/** A move is clearly worse if it gives up this much chance, or this share of a small one. */
const CLEAR_LOSS = 0.06;
const CLEAR_SHARE = 0.3;
/** Below this, the estimates are too rough to blame anyone. */
const LEAST_LOSS = 0.03;

export const isClearlyWorse = (chance: number, best: number): boolean =>
  best - chance >= Math.max(LEAST_LOSS, Math.min(CLEAR_LOSS, CLEAR_SHARE * best));

function isObvious(position: Position, move: Move): boolean {
  const effect = play(position, move)?.effect;
  return effect?.kind !== 'card' || endsStretch(effect) || isFoundation(effect.to);
}

function cardTurnedUp({ last, position }: Step): Card | undefined {
  if (last?.effect.kind === 'card') return last.effect.revealed;
  const isFirstPass = last?.effect.kind === 'turn' && position.recycles === 0;
  return isFirstPass ? position.waste.at(-1) : undefined;
}

/** Whether the player has been through the whole stock in vain, and has no obvious move left. */
function hasStalled(
  { position }: Step,
  moves: readonly Move[],
  options: readonly Option[],
): boolean {
  const { stock, waste, rules } = position;
  const turns = moves.length - 1 - moves.findLastIndex((move) => move !== TURN);
  const hasLooked = !canTurn(position) || turns * rules.draw >= stock.length + waste.length;
  return hasLooked && !options.some(({ move }) => move !== TURN && isObvious(position, move));
}

/** `later` is the chance at `next`. Where the move showed no card, it was there to be had before. */
function choiceAt(
  step: Step,
  move: Move,
  next: Step,
  later: number,
  options: readonly Option[],
): Choice {
  const turnedUp = cardTurnedUp(next);
  const rating = options.find((each) => each.move === move)?.chance ?? chanceAfter(step, move);
  const played = { move, chance: turnedUp === undefined ? Math.max(rating, later) : rating };
  const best = options.find(({ chance }) => chance > played.chance) ?? played;
  const worst = options.findLast(
    (each) => each.move !== move && isObvious(step.position, each.move),
  );
  return { played, best, worst, isMistake: isClearlyWorse(played.chance, best.chance), turnedUp };
}

const stakeOf = ({ played, best, worst = played }: Choice): Stake => ({
  best: best.chance,
  kept: played.chance,
  worst: Math.min(worst.chance, played.chance),
});

export function courseOf(end: Step): Course {
  const [steps, moves] = [stepsTo(end), movesTo(end)];
  const won = isWon(end.position);
  const optionsAt = moveRater();
  const lastOptions = !won && hasUsefulMove(end.position) ? optionsAt(end) : [];
  const left = won ? 1 : (lastOptions.at(0)?.chance ?? 0);

  const choices: Choice[] = [];
  for (let index = moves.length - 1, later = left; index >= 0; index--) {
    const [step, move] = [steps[index], moves[index]];
    const certain = { move, chance: 1 };
    // In a won game, Finish it was on offer once every column card was face up.
    const choice =
      won && isAllFaceUp(step.position)
        ? { played: certain, best: certain, isMistake: false }
        : choiceAt(step, move, steps[index + 1], later, optionsAt(step));
    choices.push(choice);
    later = choice.best.chance;
  }
  choices.reverse();

  const stakes = choices.map(stakeOf);
  const mistakes = choices.flatMap(({ played, best, isMistake }, index): MistakeKind[] => {
    const fault = isMistake && faultOf(steps[index].position, played.move, best.move);
    return fault ? [fault.kind] : [];
  });
  // To miss the way on is to give up all the chance that was left.
  if (!won && hasStalled(end, moves, lastOptions)) {
    stakes.push({ best: left, kept: 0, worst: 0 });
    if (isClearlyWorse(0, left)) mistakes.push('stalled');
  }
  const chances = [...choices.map(({ best }) => best.chance), left];
  return { chances, choices, accuracy: accuracyOf(stakes), mistakes };
}
