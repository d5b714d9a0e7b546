export { isDayWon, openDaily, readDailyRecord, withDaily, type DailyRecord } from './opening.ts';
