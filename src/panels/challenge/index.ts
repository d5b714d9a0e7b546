export { open } from '../share/index.ts';
