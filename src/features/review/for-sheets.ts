export { parOf } from './feats.ts';
export { watch } from './replay.ts';
export { coachCounts, watchedDeals } from './store.ts';
