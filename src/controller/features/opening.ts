import { msg, str } from '@lit/localize';
import { listen } from '../../elements/events.ts';
import type { Notice } from '../../elements/view.ts';
import { createGame } from '../../engine/game.ts';
import { parseOpening } from '../../engine/opening.ts';
import { randomId } from '../../platform/random.ts';
import { rulesOf } from '../../settings/settings.ts';
import { describeProblem } from '../../text/problems.ts';
import type { GameController } from '../game-controller.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { openChallenge } from './challenges.ts';
import { openDaily, withDaily } from './daily.ts';
import { beginGame } from './new-games.ts';
import { openPuzzle } from './puzzles.ts';

const PRACTICE: Notice = { text: () => msg('This is practice, and counts in no statistics.') };

/** Opens a deal number, a link or board text. */
export async function openText(controller: GameController, text: string): Promise<void> {
  const { settings, today } = controller.state;
  const read = parseOpening(text, rulesOf(settings));
  if (!read.ok) {
    const cause = (): string => describeProblem(read.problem);
    const notice = { text: () => msg(str`That link cannot be opened. ${cause()}`) };
    return controller.send({ type: 'notify', notice });
  }
  const { value } = read;
  if (value.kind === 'daily') return openDaily(controller, today);
  if (value.kind === 'puzzle') return openPuzzle(controller, value.number);
  if (value.kind === 'challenge' || value.kind === 'answer')
    return openChallenge(controller, value);
  const game = withDaily(createGame(randomId(), value.start, value.step), today);
  if (game.daily) return openDaily(controller, game.daily, game);
  return beginGame(controller, game, game.practice ? PRACTICE : undefined);
}

/** Hands over each link that the page is opened at, and clears it so that a reload resumes the game. */
function watchLinks(open: (link: string) => void): void {
  const take = (): void => {
    const { hash, pathname, search } = location;
    if (!hash) return;
    history.replaceState(null, '', pathname + search);
    open(hash);
  };
  addEventListener('hashchange', take);
  take();
}

/** Opens what the player pastes, and each link that the page is opened at. */
export const opening: Feature = ({ controller, root }) => {
  listen(root, 'open-game', ({ text }) => openText(controller, text));
  return (change) => {
    if (!has(change, 'started')) return;
    watchLinks((link) => {
      controller.send({ type: 'close-sheet' });
      void openText(controller, link);
    });
  };
};
