// The pictures of what a player can earn, and the bar that shows how near it is.
import { msg, str } from '@lit/localize';
import { css, html, svg, type TemplateResult } from 'lit';
import type { MedalId } from '../records/achievements.ts';
import { formatNumber } from '../text/format.ts';
import { METALS, PAINT, type Metal } from './paints.ts';
import { ICONS } from './icons.ts';

export const FLAME =
  'M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2.5 0-3 0-6.5 2-9.5z';

const CARD =
  'M7.5 3.5h9a1.5 1.5 0 0 1 1.5 1.5v14a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 19V5a1.5 1.5 0 0 1 1.5-1.5zM12 8.5l2.5 3.5-2.5 3.5L9.5 12z';
const CROWN = 'M4 8l4 4 4-7 4 7 4-4-1.5 10h-13z';
const BOLT = 'M13.5 3L6 13.5h5L10.5 21 18 10.5h-5z';
const SUN =
  'M12 8a4 4 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4';
const FAN = 'M12 5h8v14h-8zM8 17V7h4M8 17h4M4 15V9h4M4 15h4';
const PERSON = 'M12 4a3.5 3.5 0 1 0 .01 0M5 20c0-4 3-6 7-6s7 2 7 6';
const SWORDS = 'M5 4l12 12M19 4L7 16M14.5 18.5l5-5M9.5 18.5l-5-5M17 16l3 4M7 16l-3 4';
const PIECE = 'M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z';

/** Each picture is a stroked path in a 24 by 24 box. */
const MEDALS: Record<MedalId, readonly [picture: string, metal: Metal]> = {
  'first-win': [CARD, 'bronze'],
  'wins-10': [CROWN, 'bronze'],
  'wins-100': [CROWN, 'silver'],
  'wins-1000': [CROWN, 'gold'],
  'streak-3': [BOLT, 'bronze'],
  'streak-10': [BOLT, 'gold'],
  'first-daily': [SUN, 'bronze'],
  'daily-week': [FLAME, 'silver'],
  'daily-month': [FLAME, 'gold'],
  trophy: [ICONS.trophy, 'gold'],
  'draw-three': [FAN, 'bronze'],
  'draw-three-25': [FAN, 'gold'],
  unaided: [PERSON, 'bronze'],
  'unaided-25': [PERSON, 'gold'],
  'no-recycle': ['M12 3.5a8.5 8.5 0 1 0 .01 0M10 10l2.5-2v8', 'silver'],
  quick: ['M12 6a7.5 7.5 0 1 0 .01 0M12 13.5L15 10M9.5 3h5M12 3v3', 'silver'],
  'few-moves': ['M5 20V13a4 4 0 0 1 4-4h10M15 5l4 4-4 4', 'silver'],
  'high-score': [ICONS.star, 'silver'],
  'vegas-profit': ['M16 8c-1-3-8-3-8 .5 0 4 8 2.5 8 7 0 3.5-7.5 3.5-8.5.5M12 3v18', 'bronze'],
  casino: [
    'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
    'gold',
  ],
  comeback: ['M3 9l6 8 11-11M15 6h5v5', 'silver'],
  challenge: [SWORDS, 'bronze'],
  'challenges-5': [SWORDS, 'gold'],
  'reviews-10': ['M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20', 'bronze'],
  upset: ['M4 5h16v11H4zM9 20h6M12 16v4M9.5 9v.1M14.5 9v.1M9.5 13q2.5-2 5 0', 'gold'],
  par: ['M9 20V3.5L18 7.5 9 11.5M5 20h9', 'gold'],
  accuracy: ['M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.1', 'silver'],
  'first-puzzle': [PIECE, 'bronze'],
  'puzzles-25': [PIECE, 'silver'],
  'puzzles-100': [PIECE, 'gold'],
};

/** One that is not yet earned is the same drawing, blind-stamped in the paper. */
const prize = (isEarned: boolean, parts: TemplateResult): TemplateResult =>
  html`<svg class="prize ${isEarned ? 'earned' : ''}" viewBox="0 0 48 48" aria-hidden="true">
    ${parts}
  </svg>`;

/** A milled rim: 20 scallops round the origin. */
const RIM = `M0-17.5${Array.from({ length: 20 }, (_, at) => {
  const turn = ((at + 1) * Math.PI) / 10;
  return `A3.6 3.6 0 0 1 ${(17.5 * Math.sin(turn)).toFixed(2)} ${(-17.5 * Math.cos(turn)).toFixed(2)}`;
}).join('')}`;

/** A medal with any icon on it. */
function medalWith(picture: string, metal: Metal, isEarned = true): TemplateResult {
  const { light, mid, deep, ink } = METALS[metal];
  const ribbon = { bronze: PAINT.green, silver: PAINT.navy, gold: PAINT.red }[metal];
  return prize(
    isEarned,
    svg`
      <path class="deep" fill=${ribbon} d="M14 28L8.5 45l6.5-1.5 4 4.5 5-14 5 14 4-4.5 6.5 1.5L34 28z" />
      <g transform="translate(24 20)">
        <path class="deep" fill=${deep} d=${RIM} />
        <circle fill=${light} r="15.5" />
        <circle fill=${mid} r="14" />
        <path fill=${light} opacity=".5" d="M-9.9 9.9A14 14 0 0 1 9.9-9.9z" />
        <path class="line" stroke=${ink} stroke-width="2" transform="scale(.88)translate(-12 -12)" d=${picture} />
      </g>
    `,
  );
}

export const medal = (id: MedalId, isEarned: boolean): TemplateResult =>
  medalWith(...MEDALS[id], isEarned);

/** A cup. Without a metal, it is the place for one. */
export function trophy(metal: Metal | undefined): TemplateResult {
  const { light, mid, deep } = METALS[metal ?? 'gold'];
  return prize(
    !!metal,
    svg`
      <path class="line" stroke=${deep} stroke-width="2.4" d="M13 9H7q-2 0-2 2c0 6 4 10.5 11 12M35 9h6q2 0 2 2c0 6-4 10.5-11 12" />
      <path class="deep" fill=${deep} d="M21 27h6c0 6 1 8 5 11H16c4-3 5-5 5-11" />
      <path fill=${mid} d="M12 5h24v9c0 9-5 16-12 16s-12-7-12-16z" />
      <path class="deep" fill=${deep} opacity=".35" d="M31 5h5v9c0 9-5 16-12 16 5-3 7-9 7-16z" />
      <path fill=${light} d="M15 8h3v6c0 4 .5 7 2 11-3.5-2-5-7-5-11z" />
      <path class="deep" fill=${deep} d="M24.5 10q1.8 3.5 4.3 6-2.5 2.5-4.3 6-1.8-3.5-4.3-6 2.5-2.5 4.3-6" />
      <rect class="deep" fill=${deep} x="10.5" y="3" width="27" height="3.5" rx="1.7" />
      <rect class="deep" fill=${PAINT.wood} x="13" y="37" width="22" height="9" rx="2" />
      <rect fill=${mid} x="19" y="40" width="10" height="3" rx="1" />
    `,
  );
}

export function crown(isEarned = true): TemplateResult {
  const { light, mid, deep } = METALS.gold;
  return prize(
    isEarned,
    svg`
      <path class="edged" fill=${mid} stroke=${deep} d="M9 36L5 16l11 8 8-14 8 14 11-8-4 20z" />
      <path fill=${light} opacity=".7" d="M10 35L6.5 18.5l9.8 7L24 12v23z" />
      <g class="edged" fill=${light} stroke=${deep}>
        <circle cx="5" cy="14" r="3" /><circle cx="24" cy="8.5" r="3.3" /><circle cx="43" cy="14" r="3" />
      </g>
      <rect class="deep" fill=${deep} x="8" y="35" width="32" height="6" rx="2" />
      <path class="deep" fill=${PAINT.red} d="M24 22l4 5.5-4 5.5-4-5.5z" />
    `,
  );
}

export function star(isEarned = true): TemplateResult {
  const { light, mid, deep } = METALS.gold;
  return prize(
    isEarned,
    svg`
      <path class="edged" fill=${mid} stroke=${deep} stroke-width="2" d="M24 3.5l6.6 13.2L45 18.8 34.6 29l2.4 14.5-13-6.8-13 6.8L13.4 29 3 18.8l14.4-2.1z" />
      <path fill=${light} d="M24 6v19.5L18 17.7zM24 25.5L5.5 19.6l9 9zM24 25.5L12.5 41.5 24 35.5zM24 25.5l18.5-5.9L30 17.7zM24 25.5l11.5 16-2-13z" />
    `,
  );
}

/** Three stars in a row, as large as the text. Whatever holds them says how many are earned. */
export const stars = (earned: number): TemplateResult =>
  html`<span class="stars">${[1, 2, 3].map((place) => star(place <= earned))}</span>`;

export function progressBar(done: number, goal: number): TemplateResult {
  const [count, total] = [formatNumber(done), formatNumber(goal)];
  return html`
    <span class="progress soft">
      <svg aria-hidden="true">
        <rect class="track" width="100%" height="6" rx="3" />
        <rect width="${(100 * done) / goal}%" height="6" rx="3" />
      </svg>
      ${msg(str`${count} of ${total}`, { id: 'progress', desc: 'Progress, such as 3 of 10' })}
    </span>
  `;
}

export const prizeStyles = css`
  .prize {
    flex: none;
    width: 3rem;
    height: 3rem;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .prize .line {
    fill: none;
  }
  .prize:not(.earned) [fill] {
    fill: var(--surface-sunken);
  }
  .prize:not(.earned) .deep {
    fill: var(--line);
  }
  .prize:not(.earned) :is(.line, .edged) {
    stroke: var(--line-strong);
    stroke-opacity: 0.7;
  }
  .stars {
    display: inline-flex;
    gap: 0.1em;
  }
  .stars .prize {
    width: 1.2em;
    height: 1.2em;
  }
  .grow > .progress {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
  }
  .progress svg {
    flex: 1 0 0;
    min-width: 2rem;
    height: 6px;
    fill: var(--good);
  }
  .progress .track {
    fill: var(--line);
  }
  @media (forced-colors: active) {
    .progress .track {
      fill: none;
      stroke: CanvasText;
    }
  }
`;
