export { gameRows, settingRowStyles } from './setting-rows.ts';
export { settingText } from './words.ts';
