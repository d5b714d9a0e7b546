export { AchievementList } from './achievement-list.ts';
export { achievementText } from './words.ts';
