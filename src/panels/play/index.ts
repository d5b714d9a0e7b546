export { open } from '../settings/index.ts';
