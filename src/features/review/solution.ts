import { msg } from '@lit/localize';
import { askVerdict, forPosition } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import type { Question } from '../../app/shell/question-panel.ts';
import { isKept, stepOnShow } from '../../app/state.ts';
import type { Game } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { advanceAll, stepsTo, type Step } from '../../engine/record.ts';
import type { Line } from '../../solver/advice/short-lines.ts';
import { describeVerdict } from '../../text/verdicts.ts';
import { REWIND } from '../hints/index.ts';
import { playSteps } from './replay.ts';
import { watchedDeals } from './store.ts';

const solutionQuestion = (): Question<'here' | 'deal'> => ({
  heading: () => msg('Show solution'),
  text: () => msg('Watching leaves your game as it is.'),
  choices: [
    ['here', () => msg('From here')],
    ['deal', () => msg('From the deal')],
  ],
});

/** Notes that the player has been shown a deal's hidden cards, for this game and any later one. */
export function countAsShown(controller: GameController, game: Game): void {
  controller.send({ type: 'help', game, aid: 'solution' });
  if (typeof game.start === 'number') void watchedDeals.add(String(game.start), true);
}

/** Plays a win from a step. It resolves to true if the player then closes it. */
export async function playWin(
  services: Services,
  game: Game,
  from: Step,
  line: Line,
  leadsBack: boolean,
): Promise<boolean> {
  const end = advanceAll(from, line);
  if (!end.ok) return false;
  countAsShown(services.controller, game);
  const steps = stepsTo(end.value).slice(from.count);
  return playSteps(services, game, steps, () => msg('Here is one way to win.'), leadsBack);
}

async function solutionStart(controller: GameController, game: Game): Promise<Step | undefined> {
  const shown = stepOnShow(controller.state);
  const [deal] = stepsTo(shown);
  if (shown.count === 0 || isWon(shown.position)) return deal;
  const about = isKept(controller.state, game) ? game : undefined;
  const choice = await controller.ask(solutionQuestion(), about);
  return choice && { here: shown, deal }[choice];
}

export async function showSolution(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const shown = stepOnShow(controller.state);
  // A replay that played on would leave the position that was asked about.
  if (controller.state.mode.kind === 'replaying')
    controller.send({ type: 'seek-replay', index: controller.state.mode.index });
  const from = await solutionStart(controller, game);
  if (!from) return;
  const answer = await forPosition(controller, { id: game.id, step: shown }, (signal) =>
    askVerdict(services, game, from, signal),
  );
  if (!answer) return;
  if (answer.verdict === 'winnable') return void playWin(services, game, from, answer.line, false);
  controller.send({ type: 'help', game, aid: 'solution' });
  const verdict = answer.verdict === 'lost' && from.count === 0 ? 'never-winnable' : answer.verdict;
  const isOnTable = controller.state.mode.kind === 'playing';
  const buttons = verdict === 'lost' && isOnTable ? [REWIND] : [];
  controller.send({ type: 'notify', notice: { text: () => describeVerdict(verdict), buttons } });
}
