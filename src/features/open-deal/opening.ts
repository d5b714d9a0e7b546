import { isPractice } from '../../engine/kinds.ts';
import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { createGame } from '../../engine/game.ts';
import { parseOpening } from '../../engine/opening.ts';
import { randomId } from '../../platform/random.ts';
import { rulesOf } from '../../settings/settings.ts';
import { describeProblem } from '../../text/problems.ts';
import type { GameController } from '../../app/game-controller.ts';
import { openChallenge } from '../friends/for-sheets.ts';
import { openDaily, withDaily } from '../daily/for-sheets.ts';
import { beginGame } from '../new-game/index.ts';
import { openPuzzle } from '../puzzles/for-sheets.ts';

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
  if (game.kind.name === 'daily') return openDaily(controller, game.kind.date, game);
  return beginGame(controller, game, isPractice(game) ? PRACTICE : undefined);
}
