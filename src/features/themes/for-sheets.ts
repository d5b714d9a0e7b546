export { nextShow } from './next-show.ts';
export { pictureStyles } from './pictures.ts';
export { REWARDS, type Reward } from './rewards.ts';
