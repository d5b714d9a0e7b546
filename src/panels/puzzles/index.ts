export { open } from '../help/index.ts';
