import { msg, str } from '@lit/localize';
import { panelAction, type Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { DAILY } from '../daily/index.ts';

export const JOURNEY = panelAction(
  { label: () => msg('Journey') },
  () => import('./journey-sheet.ts'),
);

export const playStep = (number: number): Action => ({
  label: () => msg(str`Step ${number}`),
  run: async ({ controller }) => (await import('./opening.ts')).openStep(controller, number),
});

export const playPuzzle = (number: number): Action => ({
  label: () => msg(str`Puzzle ${number}`),
  run: async ({ controller }) => (await import('./opening.ts')).openPuzzle(controller, number),
});

const LEARN: Action = { ...playStep(1), label: () => msg('Learn to play') };

export const journey: Feature = {
  actions: [JOURNEY],
  nameGame({ kind }) {
    if (kind.name === 'step') return playStep(kind.number).label();
    if (kind.name !== 'puzzle') return undefined;
    return kind.number > 0 ? playPuzzle(kind.number).label() : msg('Puzzle');
  },
  start({ controller, saver }) {
    // A quiet line on the very first visit, which goes with the first move.
    const notice = { text: () => msg('New to Klondike?'), buttons: [LEARN, DAILY] };
    if (saver.isEmpty && !location.hash) controller.send({ type: 'notify', notice });
  },
  later: () => import('./guide.ts'),
};
