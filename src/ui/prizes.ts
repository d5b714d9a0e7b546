// The pictures of what a player can earn, and the bar that shows how near it is.
import { msg, str } from '@lit/localize';
import { css, html, svg, type TemplateResult } from 'lit';
import { suitPath } from '../table/cards/glyphs.ts';
import type { Suit } from '../engine/cards.ts';
import type { MedalId } from '../records/achievements.ts';
import type { Month } from '../records/daily.ts';
import { formatNumber } from '../text/format.ts';
import { ICONS } from './parts.ts';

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

const METALS = { bronze: '#dd9f68', silver: '#c6ced6', gold: '#f5c842' };

/** Each picture is a stroked path in a 24 by 24 box. */
const MEDALS: Record<MedalId, readonly [picture: string, metal: keyof typeof METALS]> = {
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

const prize = (isEarned: boolean, parts: TemplateResult): TemplateResult =>
  html`<svg class="prize ${isEarned ? 'earned' : ''}" viewBox="0 0 48 48" aria-hidden="true">
    ${parts}
  </svg>`;

export function medal(id: MedalId, isEarned: boolean): TemplateResult {
  const [picture, metal] = MEDALS[id];
  return prize(
    isEarned,
    svg`
      <path fill="#1f8a55" stroke="none" d="M13 30L8 46l7-2.5L19 48l5-14 5 14 4-4.5 7 2.5-5-16z" />
      <circle fill=${METALS[metal]} cx="24" cy="20" r="18.5" />
      <path class="line" transform="translate(11 7)scale(1.08)" d=${picture} />
    `,
  );
}

/** A cup, with a suit that changes from month to month. */
export const trophy = (month: Month, isEarned: boolean): TemplateResult =>
  prize(
    isEarned,
    svg`
      <path class="line" d="M13 9H5c0 8 3 13 11 14M35 9h8c0 8-3 13-11 14" />
      <path fill=${METALS.gold} d="M12 4h24v12c0 7-4 12-9.5 13.5V35l5 4h-15l5-4v-5.5C16 28 12 23 12 16z" />
      <path fill="#8a5a2b" d="M13 39h22v6H13z" />
      <path class="suit" transform="translate(24 15.5)scale(.13)" d=${suitPath((Number(month.slice(5)) % 4) as Suit)} />
    `,
  );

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
    width: 48px;
    height: 48px;
    color: var(--line-strong);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .prize.earned {
    color: #5c4410;
  }
  .prize:not(.earned) [fill] {
    fill: var(--surface);
  }
  .prize:not(.earned) [stroke='none'] {
    fill: var(--line);
  }
  .prize .line {
    fill: none;
    stroke-width: 1.8;
  }
  .prize.earned .line:first-child {
    stroke: #c79a1e;
    stroke-width: 2.6;
  }
  .prize .suit {
    fill: currentColor;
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
    fill: var(--accent);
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
