import { msg, str } from '@lit/localize';
import type { Game } from '../../engine/game.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { timeBonus } from '../../engine/scoring.ts';
import type { Question } from '../../panels/question/question-panel.ts';
import { describeRules } from '../../text/records.ts';
import { gameEndedBy } from '../commands/games.ts';
import { gameOnDeal } from '../dealing.ts';
import type { GameController } from '../game-controller.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';
import { dailyNotice, withDaily } from './daily.ts';
import { costOfEnding } from './new-games.ts';
import { watch } from './replay.ts';

function challengeQuestion(game: Game, onTable: Game, ending?: Game): Question<'play' | 'watch'> {
  const deal = String(game.start);
  const { rules } = game.step.position;
  return {
    heading: () => msg('A challenge'),
    text: () => msg(str`Deal ${deal} has been won like this. Can you do better?`),
    challenge: game.challenge,
    note: () => [describeRules(rules), ...(ending ? [costOfEnding(ending, onTable)] : [])],
    choices: [
      ['play', () => msg('Play')],
      ['watch', () => msg('Watch')],
    ],
  };
}

/** Offers to play or to watch a link that ends in a win. */
export async function openChallenge(
  controller: GameController,
  { link }: { link: CheckedLink },
): Promise<void> {
  const { record, seconds, end } = link;
  const score = end.score + timeBonus(record.rules, seconds ?? 0);
  const challenge = { score, moves: end.count, seconds };
  const dealt = { ...gameOnDeal(record.start, record.rules), challenge, plan: record.moves };
  const game = withDaily(dealt, controller.state.today);
  for (;;) {
    const { state } = controller;
    const ending = gameEndedBy(state, game);
    const choice = await controller.ask(
      challengeQuestion(game, gameOnTable(state), ending),
      ending,
    );
    const notice = game.daily ? dailyNotice(state, game.daily) : undefined;
    if (choice === 'play') return controller.send({ type: 'begin', game, ending, notice });
    if (!choice || !(await watch(controller, { ...game, step: end }))) return;
  }
}

export const challenges: Feature = () => () => undefined;
