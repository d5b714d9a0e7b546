export { explainRefusal } from './words.ts';
