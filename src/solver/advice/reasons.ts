import { buildsOn, type Card } from '../../engine/cards.ts';
import { cardIn, play, targetsOf, type Move } from '../../engine/moves.ts';
import { isFoundation, isWon, pileOf, type Position } from '../../engine/position.ts';
import type { HintReason } from './answers.ts';
import type { Line } from './short-lines.ts';
import { endsStretch, isTakeBack, stretchAhead } from './stretches.ts';

/** The later move that a line's first move prepares. */
export function aimOf(position: Position, line: Line): Move | undefined {
  const [first, ...later] = stretchAhead(position, line);
  if (later.length === 0 || first.effect.kind !== 'card') return later.at(-1)?.move;
  const { card } = first.effect;
  const isAim = ({ effect }: (typeof later)[number]): boolean =>
    effect.kind === 'card' &&
    effect.card !== card &&
    (endsStretch(effect) || isFoundation(effect.to));
  return later.find(isAim)?.move;
}

/** A card that covers a face-down one and could move onto `parent`, but onto nothing yet. */
const waitingFor = (position: Position, parent: Card): Card | undefined =>
  position.columns.find(
    ({ down, up }) =>
      down.length > 0 && buildsOn(up[0], parent) && targetsOf(position, up[0]).length === 0,
  )?.up[0];

/** Why a move is made, or why there is none. It tells of no hidden card but the one in `aim`. */
export function reasonFor(position: Position, move?: Move, aim?: Move): HintReason {
  const effect = move === undefined ? undefined : play(position, move)?.effect;
  if (!effect) return { kind: isWon(position) ? 'won' : 'stuck' };
  const aimedAt = aim === undefined ? undefined : cardIn(aim);
  if (effect.kind !== 'card') return { kind: effect.kind, aim: aimedAt };
  const { card, from, to, revealed } = effect;
  const source = pileOf(position, from);
  if (revealed !== undefined) {
    const tall = position.columns.filter(({ down }) => down.length >= source.down.length);
    return { kind: 'reveal', card, tallest: tall.length === 1 && source.down.length > 1 };
  }
  if (isFoundation(to)) return { kind: 'foundation', card };
  if (from === 'waste') {
    const onto = pileOf(position, to).up.at(-1);
    return { kind: 'from-waste', card, onto, aim: waitingFor(position, card) };
  }
  if (isTakeBack(effect)) return { kind: 'take-back', card, aim: aimedAt };
  if (source.up[0] === card) return { kind: 'empty-column', card };
  return { kind: 'rearrange', card, aim: aimedAt ?? source.up[source.up.indexOf(card) - 1] };
}
