// What native.ts loads.
export { pickDeal } from '../../../src/solver/deals/pick.ts';
export { gradeDeal } from '../../../src/solver/difficulty.ts';
export { playAsBeginner } from '../../../src/solver/fair/beginner.ts';
export { chanceAfter, chanceOf, chancesAfter } from '../../../src/solver/fair/chance.ts';
export { hintWithoutPeeking, playFairly } from '../../../src/solver/fair/hint.ts';
