export { dealWith } from './new-game.ts';
