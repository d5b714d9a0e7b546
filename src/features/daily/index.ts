import type { PanelRequest } from '../../app/panel.ts';
import { msg } from '@lit/localize';
import { panelAction, type Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { nameDaily } from '../../text/format.ts';

const ICON =
  'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4';

export const DAILY: Action = {
  label: () => msg('Daily deal'),
  icon: ICON,
  run: async ({ controller }) => (await import('./opening.ts')).openToday(controller),
};

export const playDay = (date: LocalDate): Action => ({
  label: DAILY.label,
  run: async ({ controller }) => (await import('./opening.ts')).openDaily(controller, date),
});

export const YESTERDAY: Action = {
  label: () => msg('Play yesterday’s deal'),
  run: (services, game) =>
    playDay(addDays(services.controller.state.today, -1)).run(services, game),
};

export const PLAY_DAY_AGAIN: Action = {
  label: () => msg('Practice', { id: 'practise-day', desc: 'Button: play a won day once more' }),
  run: async ({ controller }, game) =>
    (await import('./opening.ts')).playDailyAgain(controller, game),
};

export const calendarSheet: PanelRequest['load'] = () => import('./daily-sheet.ts');

export const CALENDAR = panelAction(
  { label: () => msg('Streak and trophies'), icon: ICON },
  calendarSheet,
);

/** The page's link is cleared as it opens, so whether there was one is noted first. */
export const launch = { hasLink: false };

export const daily: Feature = {
  actions: [DAILY, CALENDAR],
  nameGame: ({ kind }) => (kind.name === 'daily' ? nameDaily(kind.date) : undefined),
  start: () => (launch.hasLink = location.hash !== ''),
  later: () => import('./offer.ts'),
};
