import { share } from './statistics.ts';

const Z = 1.96;

/** A win rate with its 95% Wilson interval, such as `50.0% (47.8% to 52.2%)`. */
export function winRate(wins, games) {
  const middle = wins + Z ** 2 / 2;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const bound = (side) => share(Math.max(0, middle + side * spread), games + Z ** 2);
  return `${share(wins, games)} (${bound(-1)} to ${bound(1)})`;
}
