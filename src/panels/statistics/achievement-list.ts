import { msg, str } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import {
  ACHIEVEMENT_IDS,
  ACHIEVEMENTS,
  type Achieved,
  type AchievementId,
} from '../../records/achievements.ts';
import { achievementText } from '../../text/achievements.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { icon } from '../shared/parts.ts';

function progress(done: number, goal: number): TemplateResult {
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

function achievement(id: AchievementId, achieved: Achieved): TemplateResult {
  const [name, task] = achievementText(id);
  const { count = 0, earnedOn } = achieved[id] ?? {};
  const { goal } = ACHIEVEMENTS[id];
  const date = earnedOn && formatDate(earnedOn);
  return html`
    <li class="row">
      <span class="medal ${date ? 'earned' : ''}">${icon('star')}</span>
      <span class="grow">
        <b>${name}</b>
        <span class="soft">${task}</span>
        ${date ? html`<span class="soft when">${msg(str`Earned on ${date}`)}</span>` : nothing}
        ${!date && goal > 1 ? progress(count, goal) : nothing}
      </span>
    </li>
  `;
}

export function achievementList(achieved: Achieved): TemplateResult {
  const earned = ACHIEVEMENT_IDS.filter((id) => achieved[id]?.earnedOn);
  const open = ACHIEVEMENT_IDS.filter((id) => !earned.includes(id));
  const section = (heading: string, ids: AchievementId[]): TemplateResult | typeof nothing =>
    ids.length === 0
      ? nothing
      : html`
          <h3>${heading} · ${formatNumber(ids.length)}</h3>
          <ul class="group">
            ${ids.map((id) => achievement(id, achieved))}
          </ul>
        `;
  return html`${section(msg('Earned'), earned)} ${section(msg('Still to earn'), open)}`;
}

export const achievementStyles = css`
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--line-strong);
  }
  .medal.earned {
    border: 1px solid transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .earned .icon {
    fill: currentColor;
  }
  b {
    font-weight: 600;
  }
  .when {
    color: var(--accent);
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
