// Says when a move has lost a puzzle, and keeps which are solved.
import { msg, str } from '@lit/localize';
import * as v from 'valibot';
import { panelAction, type Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import type { Feature, Services } from '../../app/feature.ts';
import { all, has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { hasEnded, recordOf, type Game } from '../../engine/game.ts';
import { puzzleOf } from '../../engine/kinds.ts';
import { factsOf } from '../../storage/facts.ts';
import { DateSchema } from '../../storage/format.ts';
import { REWIND } from '../hints/index.ts';

/** By a puzzle's number: the date on which it was first solved. */
export const solvedPuzzles = factsOf('solved-puzzle', v.object({ date: DateSchema }));

export const PUZZLES = panelAction(
  {
    label: () => msg('Puzzles'),
    icon: 'M4 8h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V21H4z',
  },
  () => import('./puzzles-sheet.ts'),
);

export const playPuzzle = (number: number): Action => ({
  label: () => msg(str`Puzzle ${number}`),
  run: async ({ controller }) => (await import('./opening.ts')).openPuzzle(controller, number),
});

export const NEXT_PUZZLE: Action = {
  label: () => msg('Next puzzle'),
  run: async (services, game) => (await import('./opening.ts')).openNext(services, game),
};

const WRONG_MOVE: Notice = {
  text: () => msg('Good try, but there is no win from here.'),
  buttons: [REWIND],
};

async function checkForWin(services: Services, game: Game, signal: AbortSignal): Promise<void> {
  const question = { record: recordOf(game), plan: game.plan };
  const answer = await services.solver.ask('verdict', question, signal);
  if (answer?.verdict === 'lost')
    services.controller.send({ type: 'advise', step: game.step, notice: WRONG_MOVE });
}

export const puzzles: Feature = {
  actions: [PUZZLES],
  nameGame({ kind }) {
    if (kind.name !== 'puzzle') return undefined;
    return kind.number > 0 ? playPuzzle(kind.number).label() : msg('Puzzle');
  },
  start(services) {
    let checking: AbortController | undefined;
    services.controller.subscribe((change) => {
      for (const { game } of all(change, 'won')) {
        const number = puzzleOf(game);
        if (number) void solvedPuzzles.add(String(number), { date: change.after.today });
      }
      if (!has(change, 'started', 'moved')) return;
      checking?.abort();
      const game = gameOnTable(change.after);
      if (game.kind.name === 'puzzle' && game.step.count > 0 && !hasEnded(game))
        void checkForWin(services, game, (checking = new AbortController()).signal);
    });
  },
};
