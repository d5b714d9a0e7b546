// Follows a step on the table: says what it asks, prompts a lesson, judges a puzzle, keeps the stars.
import { msg } from '@lit/localize';
import { DISMISS, UNDO, type Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import { highlightOf } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { all, has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { hasEnded, movesLeft, recordOf, type Game } from '../../engine/game.ts';
import { WIN } from '../../engine/goal.ts';
import { goalOf, puzzleOf, stepOf } from '../../engine/kinds.ts';
import { cardIn } from '../../engine/moves.ts';
import { COLUMNS } from '../../engine/position.ts';
import { whyRefused } from '../../engine/refusals.ts';
import type { Refusal } from '../../engine/tapping.ts';
import { STEP_COUNT } from '../../solver/journey/chapters.ts';
import type { Point } from '../../solver/journey/rows.ts';
import { pileName } from '../../text/cards.ts';
import { describeMove } from '../../text/moves.ts';
import { REWIND } from '../hints/index.ts';
import { RESULT } from '../result/index.ts';
import { whyItLoses } from '../review/for-sheets.ts';
import { explainRefusal } from '../tips/for-sheets.ts';
import { nextAfter } from './ending.ts';
import { errandOf, noWayOn } from './hint.ts';
import { playStep } from './index.ts';
import { firstPrompt, promptFor, type Prompt } from './lessons.ts';
import { keepWin } from './progress.ts';
import { kindOfGame, pointOf, taskOf } from './tasks.ts';
import {
  describeClue,
  describeGoal,
  describeLimit,
  describeRule,
  describeStars,
  greyCards,
} from './words.ts';

/** Long enough to see what the breakthrough did, before the cards fly. */
const BREAKTHROUGH_MS = 700;

const START: Action = {
  ...DISMISS,
  label: () => msg('Start', { desc: 'Button: begin this step' }),
};

const LEAVE: Action = {
  label: () => msg('Leave the lesson'),
  run: ({ controller }) =>
    controller.send({ type: 'switch', slot: controller.state.previousSlot ?? 'ordinary' }),
};

function skipping(game: Game): Action[] {
  const step = stepOf(game) ?? STEP_COUNT;
  const label = (): string => msg('Skip step', { desc: 'Button: go on to the next step' });
  return step < STEP_COUNT ? [{ ...playStep(step + 1), label }] : [];
}

const named = (cards: Point['cards']): { card: number; tone: 'named' }[] =>
  cards.map((card) => ({ card, tone: 'named' }));

/** A puzzle of a few moves may have no card that it turns on. Its clue is then the first to move. */
const CLUE: Action = {
  label: () => msg('Clue', { desc: 'Button: the idea of a puzzle, without the move' }),
  async run({ controller }, game) {
    const [point, task] = await Promise.all([pointOf(game), taskOf(game)]);
    if (!point) return;
    const moved = task?.limit ? task.line.flatMap((move) => cardIn(move) ?? []) : [];
    const cards = [...point.cards, ...moved].slice(0, 1);
    const notice = { text: () => describeClue({ ...point, cards }) };
    controller.send({ type: 'advise', step: game.step, notice, highlights: named(cards) });
  },
};

function say(controller: GameController, game: Game, prompt: Prompt, refusal?: Refusal): void {
  const { step } = game;
  const { move, wantsUndo } = prompt;
  const reason = refusal && whyRefused(step.position, refusal);
  const notice: Notice = {
    text: () => (reason ? `${explainRefusal(reason)} ${prompt.text()}` : prompt.text()),
    spoken: () => (move ? describeMove(step.position, move) : ''),
    buttons: wantsUndo ? [UNDO, LEAVE] : [],
  };
  const highlights = move ? [highlightOf(step.position, move, 'hint')] : undefined;
  controller.send({ type: 'advise', step, notice, highlights });
}

async function teach(controller: GameController, game: Game, refusal?: Refusal): Promise<void> {
  const task = stepOf(game) === 1 ? undefined : await taskOf(game);
  const prompt = task ? promptFor(game, task) : firstPrompt(game);
  const { step } = game;
  if (task && prompt && step.count === 0 && !game.undone && !refusal) {
    const show = { label: () => msg('Show me'), run: () => say(controller, game, prompt) };
    const text = (): string => `${describeRule(task.habit)} ${greyCards()}`;
    const notice = { text, buttons: [show, ...skipping(game)] };
    controller.send({ type: 'advise', step, notice, highlights: named(task.cards) });
  } else if (prompt) say(controller, game, prompt, refusal);
  else if (refusal)
    say(controller, game, { text: () => explainRefusal(whyRefused(step.position, refusal)) });
}

async function introduce(controller: GameController, game: Game): Promise<void> {
  const task = await taskOf(game);
  const { goal = WIN } = task ?? {};
  const isPuzzle = kindOfGame(game) === 'puzzle';
  const sentences = (): string[] => [
    describeGoal(goal),
    ...(task ? describeLimit(task) : []),
    task && !isPuzzle ? describeStars(task) : greyCards(),
  ];
  const notice: Notice = {
    text: () => sentences().join(' '),
    spoken: () => ('uncover' in goal ? pileName(COLUMNS[goal.uncover[0]]) : ''),
    buttons: [START, ...(isPuzzle && puzzleOf(game) !== 0 ? [CLUE] : []), ...skipping(game)],
  };
  controller.send({ type: 'advise', step: game.step, notice });
}

/** Says why a puzzle can no longer be solved, if it cannot. */
async function checkPuzzle(services: Services, game: Game, signal: AbortSignal): Promise<void> {
  const { controller, solver } = services;
  const route = await solver.ask('route', await errandOf(game), signal);
  if (route?.verdict !== 'lost') return;
  const why = goalOf(game) ? undefined : await whyItLoses(services, game);
  const text = goalOf(game)
    ? () => msg('That leaves too few moves to reach the goal.')
    : () => `${msg('Good try, but there is no win from here.')} ${why?.() ?? ''}`.trim();
  const notice = { text, buttons: puzzleOf(game) === 0 ? [REWIND] : [REWIND, CLUE] };
  controller.send({ type: 'advise', step: game.step, notice });
}

async function finishAtBreakthrough(
  services: Services,
  game: Game,
  signal: AbortSignal,
): Promise<void> {
  const { controller, solver } = services;
  const [finish] = await Promise.all([
    solver.ask('breakthrough', { record: recordOf(game) }, signal),
    new Promise((resolve) => setTimeout(resolve, BREAKTHROUGH_MS)),
  ]);
  if (!finish || signal.aborted) return;
  controller.send({ type: 'outlook', step: game.step, finish });
  controller.send({ type: 'finish' });
}

const OUT_OF_MOVES = noWayOn(() => msg('You have used all your moves.'));

export function start(services: Services): void {
  const { controller } = services;
  let following = new AbortController();
  controller.subscribe((change) => {
    const game = gameOnTable(change.after);
    const kind = kindOfGame(game);
    const [{ refusal } = { refusal: undefined }] = all(change, 'refused');
    const hasMoved = has(change, 'started', 'moved');
    if (hasMoved) following.abort();
    if (!kind || !(hasMoved || refusal)) return;
    const { step } = game;
    if (hasEnded(game)) {
      const notice = { text: () => msg('Well done!'), buttons: [nextAfter(game), RESULT] };
      if (stepOf(game) || puzzleOf(game)) controller.send({ type: 'say-ending', notice });
      return keepWin(game, change.after.today);
    }
    if (kind === 'lesson') return teach(controller, game, refusal);
    if (movesLeft(game) === 0)
      return controller.send({ type: 'advise', step, notice: OUT_OF_MOVES });
    // "Back to my mistake" has its own words.
    if (!hasMoved || change.after.cues.rewoundFrom !== undefined) return;
    if (step.count === 0) return introduce(controller, game);
    if (kind !== 'puzzle') return;
    const { signal } = (following = new AbortController());
    if (!goalOf(game) && puzzleOf(game) !== 0) void finishAtBreakthrough(services, game, signal);
    return checkPuzzle(services, game, signal);
  });
}
