export { dailyEnding } from './ending.ts';
export { isDayWon, openDaily, readDailyRecord, withDaily, type DailyRecord } from './opening.ts';
export { describeStreak } from './words.ts';
export { gameRows } from './games-row.ts';
