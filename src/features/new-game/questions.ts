// What the player is asked before a game under way is ended or begun again.
import { msg, str } from '@lit/localize';
import type { GameController } from '../../app/game-controller.ts';
import type { Question } from '../../app/shell/question-panel.ts';
import { gameOnTable } from '../../app/state.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { canCashOut, hasEnded, type Game } from '../../engine/game.ts';
import { dailyOf, isPractice, isSideGame, slotOf } from '../../engine/kinds.ts';
import { formatDate, formatMoney } from '../../text/format.ts';

const keepPlaying = (): string => msg('Keep playing');
const dayOf = (date: LocalDate): string => formatDate(date, { day: 'numeric', month: 'long' });

function costOfCashingOut({ step }: Game): string {
  const money = formatMoney(step.score, { signed: true });
  return msg(str`This hand ends at ${money}, which goes to your bank. It counts as a lost game.`);
}

/** What it costs to end a game, which may not be the one on the table. */
export function costOfEnding(ending: Game, onTable: Game): string {
  if (isPractice(ending)) return msg('Your practice game will end.');
  const daily = dailyOf(ending);
  if (daily) {
    const day = dayOf(daily);
    return msg(str`Your Daily deal for ${day} is under way. It will end, and count as lost.`);
  }
  if (ending.id !== onTable.id) {
    return hasEnded(onTable)
      ? msg('Your other game is under way. It will end, and count as lost.')
      : msg('The game on the table is kept. Your other game will end, and count as lost.');
  }
  return canCashOut(ending)
    ? costOfCashingOut(ending)
    : msg('The game on the table will end, and count as lost.');
}

function openHeading(game: Game): string {
  if (isSideGame(game)) return msg('Start another?');
  const [{ start }, daily] = [game, dailyOf(game)];
  const [deal, day] = [String(start), daily && dayOf(daily)];
  if (day) return msg(str`Open the Daily deal for ${day}?`);
  return typeof start === 'number' ? msg(str`Open deal ${deal}?`) : msg('Open this board?');
}

/** Whether the player lets a new game, or `opened`, end the one under way. They may go to it instead. */
export async function mayEnd(
  controller: GameController,
  ending: Game,
  opened?: Game,
): Promise<boolean> {
  const onTable = gameOnTable(controller.state);
  const end = ['end', opened ? () => msg('Open') : () => msg('New game')] as const;
  const resume = ['resume', () => msg('Go back to that game')] as const;
  function text(): string {
    const name = isSideGame(ending) && controller.host.nameGame(ending);
    return name
      ? msg(str`“${name}” is under way. Your moves in it will be lost.`)
      : costOfEnding(ending, onTable);
  }
  const question: Question<'end' | 'resume'> = {
    heading: () => (opened ? openHeading(opened) : msg('Start a new game?')),
    text,
    choices: ending.id === onTable.id ? [end] : [end, resume],
    cancel: hasEnded(onTable) ? () => msg('Cancel') : keepPlaying,
  };
  const choice = await controller.ask(question, ending);
  if (choice === 'resume') controller.send({ type: 'switch', slot: slotOf(ending) });
  return choice === 'end';
}

export const restartQuestion = ({ challenge }: Game): Question<true> => ({
  heading: () => msg('Restart this game?'),
  text: () =>
    challenge
      ? msg('The same cards are dealt again. Against your friend, only your first try counts.')
      : msg('The same cards are dealt again. It does not count as a loss.'),
  choices: [[true, () => msg('Restart')]],
  cancel: keepPlaying,
});

export const cashOutQuestion = (game: Game): Question<true> => ({
  heading: () => msg('Cash out?'),
  text: () => costOfCashingOut(game),
  choices: [[true, () => msg('Cash out')]],
  cancel: keepPlaying,
});
