import { msg, str } from '@lit/localize';
import { FEATS, goalOf, type MedalId } from '../../records/achievements.ts';
import { formatNumber } from '../../text/format.ts';

/** An achievement's name, and what earns it. */
export function achievementText(id: MedalId): [name: string, task: string] {
  const goal = formatNumber(goalOf(id));
  const [minutes, moves] = [formatNumber(FEATS.seconds / 60), formatNumber(FEATS.moves)];
  const score = formatNumber(FEATS.score);
  const wins = msg(str`Win ${goal} games.`);
  const inRow = msg(str`Win ${goal} games in a row.`);
  const days = msg(str`Win the Daily deal ${goal} days running.`);
  const puzzles = msg(str`Solve ${goal} puzzles.`);
  const texts: Record<MedalId, [string, string]> = {
    'first-win': [msg('First win'), msg('Win a game.')],
    'wins-10': [msg('Regular player'), wins],
    'wins-100': [msg('Old hand'), wins],
    'wins-1000': [msg('Endless patience'), wins],
    'streak-3': [msg('Hat-trick'), inRow],
    'streak-10': [msg('Unstoppable'), inRow],
    'first-daily': [msg('A good day'), msg('Win a Daily deal.')],
    'daily-week': [msg('A perfect week'), days],
    'daily-month': [msg('A perfect month'), days],
    trophy: [
      msg('On the shelf'),
      msg('Earn a gold trophy: win every Daily deal of one month, late or not.'),
    ],
    'draw-three': [msg('Three at a time'), msg('Win a Draw 3 game.')],
    'draw-three-25': [msg('Draw 3 master'), msg(str`Win ${goal} Draw 3 games.`)],
    unaided: [msg('All my own work'), msg('Win without Hint, Undo or any other help.')],
    'unaided-25': [msg('Self-reliant'), msg(str`Win ${goal} games without help.`)],
    'no-recycle': [msg('Once is enough'), msg('Win in one pass through the stock.')],
    quick: [msg('Quick hands'), msg(str`Win a new deal in under ${minutes} minutes.`)],
    'few-moves': [msg('No move wasted'), msg(str`Win a new deal in ${moves} moves or fewer.`)],
    'high-score': [msg('High scorer'), msg(str`Win a new deal with ${score} points or more.`)],
    'vegas-profit': [msg('In the black'), msg('End a Vegas hand with a profit.')],
    casino: [msg('Beat the house'), msg('Win a Vegas hand in one pass, or in three with Draw 3.')],
    comeback: [msg('Comeback'), msg('Win a deal that you had lost.')],
    challenge: [msg('Challenge accepted'), msg('Win the deal of a friend’s challenge.')],
    'challenges-5': [msg('Friendly rival'), msg(str`Beat a friend in ${goal} challenges.`)],
    'reviews-10': [msg('Keen student'), msg(str`Review ${goal} of your games.`)],
    upset: [
      msg('Beat the computer'),
      msg('Without hints, win a deal that the computer cannot win unless it peeks.'),
    ],
    par: [
      msg('On par'),
      msg('Without hints, win in as few moves as the shortest win that the computer finds.'),
    ],
    accuracy: [msg('Sharp eye'), msg('Win without help, and with no mistake in Review.')],
    'first-puzzle': [msg('Puzzled no more'), msg('Solve a puzzle.')],
    'puzzles-25': [msg('Problem solver'), puzzles],
    'puzzles-100': [msg('Puzzle master'), puzzles],
  };
  return texts[id];
}
