import { COLUMNS } from '../../engine/position.ts';
import type { Columns } from './columns.ts';
import {
  ALL,
  childrenOf,
  countKings,
  inA,
  inB,
  KINGS,
  lowestCard,
  nextOn,
  openKinds,
  type Kinds,
} from './kinds.ts';
import { highestBit, type Talon } from './talon.ts';

export function isDeadEnd(columns: Columns, talon: Talon, upA: Kinds, upB: Kinds): boolean {
  const laidA = ALL & ~(columns.lockedA | talon.leftA | upA);
  const laidB = ALL & ~(columns.lockedB | talon.leftB | upB);
  let { headsA, headsB, inUse } = columns;
  let shownA = laidA | headsA;
  let shownB = laidB | headsB;
  let risenA = upA;
  let risenB = upB;
  let buried = talon.recyclesLeft === 0 ? talon.waste : 0;
  let reachA = talon.leftA;
  let reachB = talon.leftB;
  for (let rest = buried; rest !== 0; rest ^= highestBit(rest)) {
    const card = talon.cards[31 - Math.clz32(rest)];
    reachA ^= inA(card);
    reachB ^= inB(card);
  }

  for (;;) {
    const before = shownA + shownB + risenA + risenB - buried;
    const stuckA = laidA & ~risenA;
    const stuckB = laidB & ~risenB;
    const open = openKinds(shownA, shownB, stuckA, stuckB);
    const hasSpace = inUse + countKings(stuckA, stuckB) < COLUMNS.length;
    const fits = childrenOf(open) | (hasSpace ? KINGS : 0);
    risenA |= nextOn(risenA) & (reachA | (shownA & open));
    risenB |= nextOn(risenB) & (reachB | (shownB & open));
    shownA |= fits & (reachA | (upA & ~((upA & ~shownA) >> 2)));
    shownB |= fits & (reachB | (upB & ~((upB & ~shownB) >> 2)));

    while (buried !== 0) {
      const card = talon.cards[31 - Math.clz32(buried)];
      reachA |= inA(card);
      reachB |= inB(card);
      if (
        !(
          (inA(card) & (fits | nextOn(risenA) | risenA)) |
          (inB(card) & (fits | nextOn(risenB) | risenB))
        )
      )
        break;
      buried ^= highestBit(buried);
    }

    let leavingA = headsA & (fits | risenA);
    let leavingB = headsB & (fits | risenB);
    const moved = leavingA | leavingB;
    headsA ^= leavingA;
    headsB ^= leavingB;
    while (leavingA | leavingB) {
      const head = leavingA ? lowestCard(leavingA) : lowestCard(leavingB) + 2;
      leavingA ^= inA(head);
      leavingB ^= inB(head);
      const next = columns.beneath[head];
      if (next < 0) inUse--;
      else {
        headsA |= inA(next);
        headsB |= inB(next);
      }
    }
    if ((headsA | headsB | buried) === 0) return false;
    shownA |= headsA;
    shownB |= headsB;
    if (!moved && shownA + shownB + risenA + risenB - buried === before) return true;
  }
}
