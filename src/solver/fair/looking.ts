import { buildsOn, DECK, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import type { HintReason } from '../advice/answers.ts';
import { cardOf } from '../placement.ts';
import { actionsInSight } from './lines.ts';
import type { KnownPosition } from './known-position.ts';
import { NONE, UNSEEN } from './layout.ts';

/** What a turn of unseen stock cards is for. It names only what the player could hope for. */
export function reasonToLook(known: KnownPosition): HintReason {
  const { heads, depths, heights, place } = known;
  const unseen = DECK.filter((card) => place[card] === UNSEEN);
  const depthOf = (head: Card): number => depths[known.columnOf(head)];
  const [waiting] = [...heads]
    .filter((head) => head !== NONE && depthOf(head) > 0 && !known.hasRoomFor(head))
    .filter((head) => unseen.some((card) => buildsOn(head, card) && known.hasRoomFor(card)))
    .sort((a, b) => depthOf(b) - depthOf(a));
  const wanted =
    unseen.find((card) => heights[suitOf(card)] === rankOf(card) - 1) ??
    unseen.find((card) => known.hasRoomFor(card));
  const [held] = actionsInSight(known).map(cardOf);
  return waiting === undefined ? { kind: 'look', wanted, held } : { kind: 'look', waiting, held };
}
