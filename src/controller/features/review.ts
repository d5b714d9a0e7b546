// Review and Show solution: each makes a timeline for the replay.
import { msg } from '@lit/localize';
import { ACTIONS } from '../../elements/commands.ts';
import { listen } from '../../elements/events.ts';
import { createGame, isOver, recordOf, withAid, type Aid, type Game } from '../../engine/game.ts';
import { advanceAll, replay, stepsTo, type GameRecord } from '../../engine/record.ts';
import type { Question } from '../../panels/question/question-panel.ts';
import { randomId } from '../../platform/random.ts';
import { describeLoss, describeVerdict } from '../../text/verdicts.ts';
import type { GameController } from '../game-controller.ts';
import { handleRequests } from '../happenings.ts';
import type { Feature, Services } from '../services.ts';
import { gameOnTable, keptGames } from '../state.ts';
import type { Timeline } from '../timeline.ts';
import { highlightOf, requestAdvice } from './advice.ts';
import { openReplay, theDeal } from './replay.ts';

const solutionQuestion = (): Question<'here' | 'deal'> => ({
  heading: () => msg('Show solution'),
  text: () => msg('Watching leaves your game as it is.'),
  choices: [
    ['here', () => msg('From here')],
    ['deal', () => msg('From the deal')],
  ],
});

/** Help with some cards counts for every kept game that is played with them. */
function countAid(controller: GameController, { start }: Game, aid: Aid): void {
  for (const game of keptGames(controller.state).filter((kept) => kept.start === start))
    controller.send({ type: 'amend', game, change: (kept) => withAid(kept, aid) });
}

async function showSolution(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const hasChoice = game.step.count > 0 && !isOver(game);
  const choice = hasChoice ? await controller.ask(solutionQuestion()) : 'deal';
  if (!choice) return;
  controller.send({ type: 'close-replay' });
  const { step } = gameOnTable(controller.state);
  const from = choice === 'here' ? game.step : stepsTo(game.step)[0];
  const question = { position: from.position, line: true };
  const answer = await requestAdvice(services, step, 'verdict', question);
  if (!answer) return;
  countAid(controller, game, 'solution');
  const end = advanceAll(from, answer.line);
  if (answer.verdict === 'winnable' && end.ok) {
    const steps = stepsTo(end.value).slice(from.count);
    const timeline = { game, steps, captions: { 0: () => msg('Here is one way to win.') } };
    return void openReplay(controller, { timeline, index: 0, playing: true });
  }
  const verdict =
    answer.verdict === 'lost' && choice === 'deal' ? 'never-winnable' : answer.verdict;
  const buttons = verdict === 'lost' && step === game.step ? [ACTIONS.rewind] : [];
  controller.send({ type: 'notify', notice: { text: () => describeVerdict(verdict), buttons } });
}

/** The timeline shows at once. The losing move is marked when the solver has found it. */
async function examine({ controller, solver }: Services, game: Game): Promise<void> {
  countAid(controller, game, 'review');
  const steps = stepsTo(game.step);
  const end = game.step.count;
  const endingWith = (last: () => string): Timeline => ({
    game,
    steps,
    captions: { 0: theDeal, [end]: last },
  });
  if (isOver(game)) {
    const timeline = endingWith(() => msg('This game is won.'));
    return void openReplay(controller, { timeline, index: 0, playing: false });
  }
  const closed = new AbortController();
  const thinking = { timeline: endingWith(() => msg('Thinking…')), index: end, playing: false };
  void openReplay(controller, thinking).then(() => closed.abort());
  const record = recordOf(game);
  const review = await solver.ask('review', { record, plan: game.plan }, closed.signal);
  if (review?.kind !== 'losing-move') {
    const timeline = endingWith(() => describeVerdict(review?.kind ?? 'unknown'));
    return controller.send({ type: 'amend-replay', timeline, from: end, to: end });
  }
  const { index, better } = review;
  const [{ position }, played] = [steps[index], record.moves[index]];
  const lost = endingWith(() => describeVerdict('lost'));
  const captions = { ...lost.captions, [index]: () => describeLoss(position, played, review) };
  const highlights = [highlightOf(position, better, 'hint'), highlightOf(position, played, 'loss')];
  const timeline = { ...lost, captions, loss: { index, highlights } };
  controller.send({ type: 'amend-replay', timeline, from: end, to: index });
}

async function examineRecord(services: Services, record: GameRecord): Promise<void> {
  const end = replay(record);
  if (end.ok) {
    const game = { ...createGame(randomId(), record.start, end.value), practice: false };
    return examine(services, game);
  }
  const text = (): string => msg('The moves of that game could not be read.');
  services.controller.send({ type: 'notify', notice: { text } });
}

export const review: Feature = (services) => {
  listen(services.root, 'review-game', ({ record }) => examineRecord(services, record));
  return (change) =>
    handleRequests(change, {
      review: (game) => examine(services, game),
      solution: (game) => showSolution(services, game),
    });
};
