// Hint and "Back to my mistake" in a step, where both are about its goal.
import { msg } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { forPosition, highlightOf } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import { recordOf, type Game } from '../../engine/game.ts';
import { WIN } from '../../engine/goal.ts';
import { isOpen } from '../../engine/kinds.ts';
import { TURN } from '../../engine/moves.ts';
import { movesTo, stepsTo } from '../../engine/record.ts';
import { aimOf, reasonFor } from '../../solver/advice/reasons.ts';
import type { Line } from '../../solver/advice/short-lines.ts';
import type { Queries } from '../../solver/worker/queries.ts';
import { describeReason } from '../../text/hints.ts';
import { describeMove } from '../../text/moves.ts';
import { REWIND } from '../hints/index.ts';
import { RESTART } from '../new-game/index.ts';
import { taskOf } from './tasks.ts';

/** The way that the last hint found, from its game's start. */
let found: { readonly id: string; readonly line: Line } | undefined;

export async function errandOf(game: Game): Promise<Queries['route']> {
  const { goal = WIN, limit = null, line = [] } = (await taskOf(game)) ?? {};
  const known = [line, found?.id === game.id ? found.line : []].filter(({ length }) => length > 0);
  return { record: recordOf(game), goal, limit, known };
}

export const noWayOn = (text: () => string): Notice => ({ text, buttons: [REWIND, RESTART] });

export async function hintAtGoal({ controller, solver }: Services, game: Game): Promise<void> {
  const { step } = game;
  const { position } = step;
  const errand = await errandOf(game);
  const route = await forPosition(controller, game, (signal) =>
    solver.attempt('route', errand, signal),
  );
  if (!route) return;
  const advice = { type: 'advise', step, aid: 'hint' } as const;
  if (route.verdict !== 'winnable') {
    const notice = noWayOn(() =>
      route.verdict === 'lost'
        ? msg('The goal can no longer be reached from here.')
        : msg('Hint finds no way to the goal from here.'),
    );
    return controller.send({ ...advice, notice });
  }
  found = { id: game.id, line: [...movesTo(step), ...route.line] };
  const [move] = route.line;
  // No hint names a card in the stock that the player cannot see.
  const aim = move !== TURN || isOpen(game) ? aimOf(position, route.line) : undefined;
  const notice: Notice = {
    text: () => describeReason(reasonFor(position, move, aim)),
    spoken: () => (move === TURN ? '' : describeMove(position, move)),
  };
  controller.send({ ...advice, notice, highlights: [highlightOf(position, move, 'hint')] });
}

export async function backToLastChance(
  { controller, solver }: Services,
  game: Game,
): Promise<void> {
  const { step } = game;
  const errand = await errandOf(game);
  const count = await forPosition(controller, game, (signal) =>
    solver.attempt('last-chance', errand, signal),
  );
  if (count === undefined) return;
  const [{ position }, next] = stepsTo(step).slice(count);
  const move = next?.last?.move;
  controller.send({
    type: 'rewind',
    step,
    count,
    notice: { text: () => msg('From here the goal can still be reached.') },
    highlights: move ? [highlightOf(position, move, 'loss')] : undefined,
  });
}
