import type { Position } from '../../engine/position.ts';
import { scoreAfter } from '../../engine/scoring.ts';
import { naturalLines } from './natural-lines.ts';
import type { Line } from './short-lines.ts';
import { endsStretch, stretchAhead, takesBackSoon } from './stretches.ts';
import { usefulLine } from './useful-moves.ts';

/**
 * What to play with no win in sight: a natural move that scores, or else the way to the nearest
 * useful move. A card that would have to come down again is left where it is, so this never circles.
 */
export function ruleOfThumb(position: Position): Line {
  const scoresForGood = (line: Line): boolean => {
    const [{ effect, position: next }] = stretchAhead(position, line);
    return (
      scoreAfter(0, effect, position.rules) > 0 &&
      (endsStretch(effect) || !takesBackSoon(next, usefulLine(next)))
    );
  };
  return naturalLines(position).find(scoresForGood) ?? usefulLine(position);
}
