import type { PanelContext } from '../../app/panel.ts';
import { hasWon } from '../../engine/game.ts';
import type { Ending } from '../result/for-sheets.ts';
import { DailyWeek } from './daily-week.ts';
import { readDailyRecord } from './opening.ts';

/** The card of a Daily win shows its crown going to its day. */
export async function dailyEnding({ game }: PanelContext): Promise<Partial<Ending>> {
  if (game.kind.name !== 'daily' || !hasWon(game)) return {};
  const content = new DailyWeek();
  content.date = game.kind.date;
  content.days = (await readDailyRecord())?.dailyDays ?? [];
  return { content };
}
