export { nextShow } from './next-show.ts';
export { pictureStyles } from './pictures.ts';
export { REWARDS } from './rewards.ts';
