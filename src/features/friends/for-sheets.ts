export { challengeOutcome } from './outcome.ts';
export { openChallenge } from './settling.ts';
export { describeStreak } from './share-words.ts';
export { matches } from './store.ts';
