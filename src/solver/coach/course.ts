// How the chance of winning went over a game, and how much of it the player's own moves gave up.
import type { Card } from '../../engine/cards.ts';
import { cardIn, play, type Move } from '../../engine/moves.ts';
import { isAllFaceUp, isFoundation, isWon } from '../../engine/position.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { endsStretch, positionKey } from '../advice/stretches.ts';
import { hasUsefulMove } from '../advice/useful-moves.ts';
import { chanceAfter, chancesAfter } from '../fair/chance.ts';
import { faultOf, type FaultKind } from './faults.ts';

/** A move, with the chance once it is made and before any card that it turns is seen. */
export interface Option {
  readonly move: Move;
  readonly chance: number;
}

/** One move of a game, beside the others that could have been made. */
export interface Choice {
  readonly played: Option;
  readonly best: Option;
  /** The worst move of another card that a player who takes whatever fits might have made. */
  readonly tempting?: Option;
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
  /** Of each mistake that has one. */
  readonly faults: readonly FaultKind[];
}

/** Two chances that are nearer than this cannot be told apart. */
const NOISE = 0.02;
/** A move is clearly worse if it gives up this much chance, or this share of a small one. */
const CLEAR_LOSS = 0.06;
const CLEAR_SHARE = 0.3;
/** A shorter game has no accuracy. */
const FEWEST_MOVES = 20;

export const isClearlyWorse = (option: Option, best: Option): boolean =>
  best.chance - option.chance >=
  Math.max(1.5 * NOISE, Math.min(CLEAR_LOSS, CLEAR_SHARE * best.chance));

function cardTurnedUp({ last, position }: Step): Card | undefined {
  if (last?.effect.kind === 'card') return last.effect.revealed;
  return last?.effect.kind === 'turn' && position.recycles === 0
    ? position.waste.at(-1)
    : undefined;
}

function choiceAt(step: Step, move: Move, options: readonly Option[]): Choice {
  const played = options.find((each) => each.move === move) ?? {
    move,
    chance: chanceAfter(step, move),
  };
  const tempting = options.findLast((option) => {
    const effect = play(step.position, option.move)?.effect;
    const gains = effect?.kind === 'card' && (endsStretch(effect) || isFoundation(effect.to));
    return gains && effect.card !== cardIn(move);
  });
  const best = options.find(({ chance }) => chance > played.chance) ?? played;
  return { played, best, tempting, isMistake: isClearlyWorse(played, best) };
}

export function accuracyOf(choices: readonly Choice[]): number | undefined {
  if (choices.length < FEWEST_MOVES) return undefined;
  const kept = choices.reduce(
    (share, { played, best }) => share * Math.min(1, (played.chance + NOISE) / best.chance || 1),
    1,
  );
  return Math.round(100 * kept);
}

export function courseOf(end: Step): Course {
  const [steps, moves] = [stepsTo(end), movesTo(end)];
  const won = isWon(end.position);
  // A player who is stuck goes round and round the stock.
  const rated = new Map<string, Option[]>();
  function optionsAt(step: Step): Option[] {
    const key = `${positionKey(step.position)} ${step.position.recycles > 0}`;
    const options = rated.get(key) ?? chancesAfter(step);
    rated.set(key, options);
    return options;
  }
  const choices = moves.map((move, index): Choice => {
    const step = steps[index];
    // From here Finish it was on offer, so the win was certain.
    if (won && isAllFaceUp(step.position))
      return { played: { move, chance: 1 }, best: { move, chance: 1 }, isMistake: false };
    return { ...choiceAt(step, move, optionsAt(step)), turnedUp: cardTurnedUp(steps[index + 1]) };
  });
  const last = won || !hasUsefulMove(end.position) ? Number(won) : optionsAt(end)[0].chance;
  const faults = choices.flatMap(({ played, best, isMistake }, index) =>
    isMistake ? (faultOf(steps[index].position, played.move, best.move)?.kind ?? []) : [],
  );
  const chances = [...choices.map(({ best }) => best.chance), last];
  return { chances, choices, accuracy: accuracyOf(choices), faults };
}
