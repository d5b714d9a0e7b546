export { nextShow } from './next-show.ts';
