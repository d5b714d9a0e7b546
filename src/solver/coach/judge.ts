// The one verdict on each move of a game. Review, the command, the pile and Statistics all use it.
import { cardIn, legalMoves, play, TURN, type Move } from '../../engine/moves.ts';
import { isAllFaceUp, isFoundation, isWon, type Position } from '../../engine/position.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import type { Review } from '../advice/review.ts';
import { endsStretch } from '../advice/stretches.ts';
import { cardOf } from '../placement.ts';
import { chancesOf } from './chances.ts';
import { Estimates, isFree, quickGame } from './estimates.ts';
import { leastLossAt, shownLead } from './evidence.ts';
import { fairOpening, isSameMove } from './fair-opening.ts';
import { stopIn } from './harm.ts';
import { hintedIn, type Hinted } from './hinted.ts';
import { lessonsFrom } from './lesson.ts';
import { losingMoment, missedMoment } from './deciding.ts';
import type { Findings, Lesson, Moment, Slip } from './moment.ts';
import { placementsOf } from './rehearsal.ts';
import { after } from '../advice/short-lines.ts';

/** What is known of a game besides its moves. */
export interface Circumstances {
  readonly hinted?: Hinted;
  /** Every card was shown, as in a puzzle. */
  readonly isOpen?: boolean;
  /** The moves before this count are not judged. */
  readonly from?: number;
}

const MOST_MISTAKES = 3;
/** How many suspect moves are looked into, and how many of those are played out. */
const MOST_SUSPECTS = 10;
const MOST_TRIALS = 5;
/** Less than this is not worth a word of praise, or of sympathy. */
const NOTABLE = 0.12;
const UNLUCKY = 0.2;

/** A move of the game, with the step that it was made from. */
interface Choice {
  readonly step: Step;
  readonly played: Move;
}

/** Those whose `size` is above `least`, largest first. */
const largest = <Item>(items: readonly Item[], size: (item: Item) => number, least = 0): Item[] =>
  items
    .map((item) => ({ item, size: size(item) }))
    .filter((each) => each.size > least)
    .sort((a, b) => b.size - a.size)
    .map(({ item }) => item);

/** The same for two lessons that would teach the same thing. */
const pointOf = (lesson?: Lesson): string => `${lesson?.card} ${lesson?.harm}`;

/** A move is blamed only if it harmed a card, and the play-outs show that this costs games. */
function* mistakes(
  choices: readonly Choice[],
  estimates: Estimates,
  wasHinted: (count: number) => boolean,
  deciding?: Slip,
): Generator<Moment> {
  const fall = ({ step: { position }, played }: Choice): number =>
    (estimates.valueAt(position) - estimates.valueAfter(position, played)) / leastLossAt(position);
  const told = new Set([pointOf(deciding?.lesson)]);
  let trials = 0;
  for (const { step, played } of largest(choices, fall, 0.5).slice(0, MOST_SUSPECTS)) {
    const { position, count: index } = step;
    const opening = fairOpening(step);
    if (opening.length === 0 || isSameMove(played, opening[0])) continue;
    const rest = quickGame(after(position, opening)).placements;
    const lessons = lessonsFrom(position, played, { opening, rest });
    const lesson = lessons.find(({ isNow, line }) => isNow || line[0] === opening[0]);
    const point = pointOf(lesson);
    if (!lesson || told.has(point)) continue;
    const lead = shownLead(position, lesson.line, [played]);
    if (lead && !wasHinted(index)) {
      told.add(point);
      yield { kind: 'mistake', index, played, lesson, isLosing: false, loss: lead.wins };
    }
    if (++trials === MOST_TRIALS) return;
  }
}

/** The moves that most players would make without a thought. */
const obviousMoves = (position: Position): Move[] =>
  legalMoves(position).filter((move) => {
    const effect = play(position, move)?.effect;
    return effect?.kind === 'card' && (endsStretch(effect) || isFoundation(effect.to));
  });

/** The obvious move that was most rightly left alone, if the game then used what it would have cost. */
function goodMove(
  choices: readonly Choice[],
  moves: readonly Move[],
  estimates: Estimates,
): Moment | undefined {
  const forgone = choices.flatMap((choice) =>
    obviousMoves(choice.step.position)
      .filter((move) => cardIn(move) !== cardIn(choice.played))
      .map((tempting) => ({ ...choice, tempting })),
  );
  const saved = ({ step: { position }, played, tempting }: (typeof forgone)[number]): number =>
    estimates.valueAfter(position, played) - estimates.valueAfter(position, tempting);
  for (const { step, played, tempting } of largest(forgone, saved, NOTABLE).slice(0, 3)) {
    const { position, count: index } = step;
    const line = placementsOf(position, moves.slice(index, index + 60));
    const stop = stopIn(position, tempting, line);
    if (!stop) continue;
    const isShown = shownLead(position, [played], [tempting], NOTABLE / 2);
    return isShown && { kind: 'good', index, played, tempting, card: cardOf(line[stop.at]) };
  }
  return undefined;
}

function badLuck(
  choices: readonly Choice[],
  chances: readonly number[],
  estimates: Estimates,
): Moment | undefined {
  const turned = choices.flatMap(({ step: { position, count: index }, played }) => {
    const effect = play(position, played)?.effect;
    const card = effect?.kind === 'card' ? effect.revealed : undefined;
    if (card === undefined) return [];
    const before = Math.min(chances[index], estimates.chanceAfter(position, played));
    return { index, played, card, fall: before - chances[index + 1] };
  });
  const worst = largest(turned, ({ fall }) => fall, UNLUCKY).at(0);
  return worst && { kind: 'luck', index: worst.index, played: worst.played, card: worst.card };
}

/** Judges the moves that led to `end`. `review` says where the game could no longer be won. */
export function judgeMoves(end: Step, review: Review, known: Circumstances = {}): Findings {
  const { isOpen = false, from = 0 } = known;
  const [steps, moves] = [stepsTo(end), movesTo(end)];
  const { rules } = end.position;
  const hinted = hintedIn(steps, known.hinted);
  const deciding =
    review.kind === 'losing-move'
      ? losingMoment(steps[review.index], moves[review.index], review, {
          isOpen,
          isHinted: hinted.isKnown(review.index),
        })
      : missedMoment(end, review);
  const moments: Moment[] = deciding && deciding.index >= from ? [deciding] : [];
  if (isOpen) return { moments, chances: steps.map(({ count }) => +(count <= review.winnableTo)) };

  // After the losing move only money is left to play for. With every card face up, the rest is exact.
  const isOver = rules.scoring !== 'vegas' && review.kind === 'losing-move';
  const choices = steps
    .slice(from, isOver ? review.index : -1)
    .map((step) => ({ step, played: moves[step.count] }))
    .filter(({ step: { count } }) => count !== deciding?.index && !hinted.isKnown(count))
    .filter(({ step: { position } }) => !isAllFaceUp(position));
  const decisions = choices.filter(({ step, played }) => !isFree(step.position, played));
  const estimates = new Estimates(rules);
  for (const mistake of mistakes(decisions, estimates, hinted.isLikely, deciding)) {
    if (moments.push(mistake) === MOST_MISTAKES) break;
  }
  const chances = chancesOf(steps, moments, estimates, review.winnableTo);
  const untold = choices.filter(({ step }) => !moments.some(({ index }) => index === step.count));
  const winnable = untold.filter(({ step }) => step.count < review.winnableTo);
  const good = goodMove(
    winnable.filter(({ played }) => played !== TURN),
    moves,
    estimates,
  );
  if (good && !hinted.isLikely(good.index)) moments.push(good);
  const isBlameless = !isWon(end.position) && !moments.some(({ kind }) => kind === 'mistake');
  const luck =
    isBlameless && review.lostFrom !== undefined && badLuck(winnable, chances, estimates);
  if (luck && luck.index !== good?.index) moments.push(luck);
  return { moments: moments.sort((a, b) => a.index - b.index), chances };
}
