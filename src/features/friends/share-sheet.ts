import { isPractice, puzzleOf, stepOf } from '../../engine/kinds.ts';
import { msg } from '@lit/localize';
import { parOf } from '../review/for-sheets.ts';
import { readDailyRecord } from '../daily/for-sheets.ts';
import { makeBoard } from '../../engine/board-writer.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import { isInTime, runWith, streakOn } from '../../records/daily.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import { listen } from '../../ui/events.ts';
import { readShares } from './exchange.ts';
import { stretchesOf, type Post } from './shares.ts';
import { tryOfLink } from './tries.ts';
import { openPanel, type Panel, type PanelContext } from '../../app/panel.ts';
import { takeHelp } from '../../app/taking-help.ts';
import { copyText } from '../../platform/share.ts';
import { showRemark } from '../../ui/remark.ts';
import { drawPicture } from './picture.ts';
import { copyBoardLabel, SharePanel } from './share-panel.ts';

/** Today's streak goes only with a win that has just added to it. */
async function streakWith({ kind }: Game, today: LocalDate): Promise<number> {
  if (kind.name !== 'daily' || !isInTime(kind.date, today)) return 0;
  const runs = (await readDailyRecord())?.dailyRuns ?? [];
  return runWith(runs, kind.date) ? streakOn(runs, today) : 0;
}

/** The sheet opens at once. The picture, the streak and par follow. */
async function fillIn(element: SharePanel, first: Post, context: PanelContext): Promise<void> {
  const { controller, solver, game, signal } = context;
  async function show(post: Post): Promise<void> {
    element.post = post;
    const file = await drawPicture(post);
    if (!file || signal.aborted) return;
    const address = URL.createObjectURL(file);
    signal.addEventListener('abort', () => URL.revokeObjectURL(address));
    element.picture = { file, address };
  }
  const findingPar = parOf(solver, game);
  const post = { ...first, streak: await streakWith(game, controller.state.today) };
  await show(post);
  const par = await findingPar;
  if (par && !signal.aborted) await show({ ...post, par });
}

async function copyBoard(context: PanelContext, element: SharePanel, step: Step): Promise<void> {
  const { controller, game, signal } = context;
  const shows = (): string => msg('The text shows every hidden card.');
  if (!(await takeHelp(controller, game, 'board', copyBoardLabel, shows))) return;
  const board = makeBoard(step.position);
  const isCopied = (await copyText(`${board}\n`)) === 'copied';
  const text = (): string => msg('Board copied.');
  if (!signal.aborted)
    return isCopied ? showRemark(element, { text: text() }) : element.showBoard(board);
  // The question has taken this sheet's place.
  if (isCopied) return controller.send({ type: 'notify', notice: { text } });
  openPanel(controller, () => Promise.resolve({ open: (again) => open(again, board) }), game);
}

/** `board` is one that could not be copied. */
export async function open(context: PanelContext, board?: string): Promise<Panel> {
  const { controller, game } = context;
  const element = new SharePanel();
  element.shares = await readShares(controller.state, game);
  element.moves = game.step.count;
  element.name = controller.state.settings.playerName;
  element.puzzle = puzzleOf(game);
  element.step = stepOf(game);
  element.isPractice = isPractice(game);
  const win = element.shares.find(({ kind }) => kind === 'challenge');
  // A step and a numbered puzzle are shared by their numbers.
  if (win && !element.step && !element.puzzle) {
    const { score } = tryOfLink({ ...win.link, end: game.step });
    element.post = { link: win.link, score, stretches: stretchesOf(game.step) };
    void fillIn(element, element.post, context);
  }
  listen(element, 'copy-board', ({ of }) => {
    // A won game has no position left to pass on.
    const step = of === 'deal' || hasWon(game) ? stepsTo(game.step)[0] : game.step;
    return copyBoard(context, element, step);
  });
  if (board) void element.showBoard(board);
  return { heading: () => msg('Share'), element };
}
