// The network as `network.ts` sees it. `npm run generate fair-kernel` compiles it.
import { features, listFeatures, stage } from './features';
import { forward } from './layers';

export { BYTES, bytes, estimates, SECOND_AT, SHORTS, shorts, ZERO } from './layers';
export { cells, counts } from './position';

export function estimate(): void {
  forward(features, listFeatures(), stage());
}
