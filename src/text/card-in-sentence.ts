export { cardInSentence } from './cards.ts';
