import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { createGame } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { parseOpening, type Opening } from '../../engine/opening.ts';
import type { Problem } from '../../engine/problems.ts';
import { randomId } from '../../platform/random.ts';
import { rulesOf } from '../../settings/settings.ts';
import { describeProblem } from '../../text/problems.ts';
import type { GameController } from '../../app/game-controller.ts';
import { openChallenge } from '../friends/for-sheets.ts';
import { openDaily, withDaily } from '../daily/for-sheets.ts';
import { beginGame } from '../new-game/index.ts';
import { openPuzzle, openStep } from '../journey/for-sheets.ts';

const PRACTICE: Notice = { text: () => msg('This is practice. It will not count in Statistics.') };

/** A cause that does not speak of the link itself needs a word about it. */
function describeBadLink(problem: Problem): string {
  const cause = describeProblem(problem);
  const isAboutLink = ['cut-off', 'damaged-link', 'newer-link'].includes(problem.cause);
  return isAboutLink ? cause : msg(str`${cause} The link cannot be opened.`);
}

/** Opens a deal number or a link, or says why it cannot. */
export async function openText(controller: GameController, text: string): Promise<void> {
  const read = parseOpening(text, rulesOf(controller.state.settings));
  if (read.ok) return play(controller, read.value);
  controller.send({ type: 'notify', notice: { text: () => describeBadLink(read.problem) } });
}

/** Asks first if a game would be lost. */
export async function play(controller: GameController, value: Opening): Promise<void> {
  const { today } = controller.state;
  if (value.kind === 'daily') return openDaily(controller, today);
  if (value.kind === 'puzzle') return openPuzzle(controller, value.number);
  if (value.kind === 'step') return openStep(controller, value.number);
  if (value.kind === 'challenge' || value.kind === 'answer')
    return openChallenge(controller, value);
  const game = withDaily(createGame(randomId(), value.start, value.step), today);
  if (game.kind.name === 'daily') return openDaily(controller, game.kind.date, game);
  await beginGame(controller, game, isPractice(game) ? PRACTICE : undefined);
}
