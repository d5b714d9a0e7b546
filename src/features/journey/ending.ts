// The card at the end of a step or a numbered puzzle.
import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import { puzzleOf, stepOf } from '../../engine/kinds.ts';
import { chapterOf, chapterOn } from '../../solver/journey/chapters.ts';
import { formatNumber } from '../../text/format.ts';
import { SHARE } from '../friends/index.ts';
import { RESTART } from '../new-game/index.ts';
import type { Ending, EndingSupplier } from '../result/for-sheets.ts';
import { ChapterReward } from './chapter-reward.ts';
import { JOURNEY, playPuzzle, playStep } from './index.ts';
import {
  earnedStars,
  isFinished,
  keepWin,
  MOST_STARS,
  readProgress,
  starsFor,
  stepAfter,
} from './progress.ts';
import { kindOfGame, loadSteps, pointOf, taskOf } from './tasks.ts';
import { describePoint, nameChapter } from './words.ts';

const NEXT_STEP: Action = {
  label: () => msg('Next step'),
  async run(services, game) {
    const step = stepAfter(await readProgress(), stepOf(game) ?? 0);
    (step ? playStep(step) : JOURNEY).run(services, game);
  },
};

/** More practice on the same idea, while there is any. */
const NEXT_PUZZLE: Action = {
  label: () => msg('Next puzzle'),
  async run(services, game) {
    const [{ pointOfPuzzle, practiceIn }, { solved }] = await Promise.all([
      loadSteps(),
      readProgress(),
    ]);
    const last = puzzleOf(game) ?? 1;
    const left = practiceIn(chapterOn(pointOfPuzzle(last).habit)).filter(
      (each) => !solved.has(each),
    );
    const next = left.find((each) => each > last) ?? left.at(0);
    (next ? playPuzzle(next) : JOURNEY).run(services, game);
  },
};

export const nextAfter = (game: Game): Action => (stepOf(game) ? NEXT_STEP : NEXT_PUZZLE);

/** Whether this game gave its step a first star, and no other step of the chapter lacks one. */
async function finishesChapter(game: Game, step: number): Promise<boolean> {
  const [progress, tries] = await Promise.all([readProgress(), earnedStars.all(`${step} `)]);
  return isFinished(progress, chapterOf(step)) && [...tries.values()].every((id) => id === game.id);
}

export const journeyEnding: EndingSupplier = async ({ controller, game }) => {
  const [point, task, step] = [await pointOf(game), await taskOf(game), stepOf(game)];
  if (!point || !hasWon(game)) return undefined;
  const moves = [msg('Moves'), formatNumber(game.step.count), 'moves'] as const;
  const solved: Partial<Ending> = {
    heading: kindOfGame(game) === 'puzzle' ? msg('Solved!') : msg('Well done!'),
    caption: controller.host.nameGame(game),
    figures: [],
    remarks: [describePoint(point)],
    lines: [],
    main: nextAfter(game),
    others: [JOURNEY, SHARE],
  };
  if (!task || !step) return solved;
  await keepWin(game, controller.state.today);
  const stars = starsFor(game, task);
  const isShort = stars < MOST_STARS;
  const ending: Partial<Ending> = {
    ...solved,
    caption: `${solved.caption} · ${nameChapter(chapterOf(step))}`,
    stars,
    figures: stars === 2 ? [moves, [msg('For three stars'), formatNumber(task.stars)]] : [],
    lines: stars === 1 ? [msg('Play it without Hint to earn more stars.')] : [],
    others: isShort ? [RESTART, JOURNEY, SHARE] : [JOURNEY, SHARE],
  };
  if (!(await finishesChapter(game, step))) return ending;
  const { settings } = controller.state;
  const content = Object.assign(new ChapterReward(), {
    chapter: chapterOf(step),
    isEarned: true,
    settings,
  });
  return { ...ending, heading: msg('Chapter finished!'), content, remarks: [], figures: [] };
};
