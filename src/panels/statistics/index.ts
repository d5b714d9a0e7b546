import { msg } from '@lit/localize';
import { tell } from '../shared/notice.ts';
import { StatisticsPanel } from './statistics-panel.ts';
import { localDate } from '../../platform/calendar.ts';
import { randomId } from '../../platform/random.ts';
import type { Reset } from '../../records/result.ts';
import { appendEntry } from '../../storage/results.ts';
import { readRecords } from '../../controller/effects/recorder.ts';
import { saveBackup } from '../backup/index.ts';
import type { OpenPanel } from '../panel.ts';

async function load(element: StatisticsPanel): Promise<void> {
  const { log, warning } = await readRecords();
  element.log = log;
  element.warning = warning;
  element.today = localDate();
}

async function reset(element: StatisticsPanel, of: Reset['of']): Promise<void> {
  try {
    await appendEntry({ kind: 'reset', id: randomId(), at: Date.now(), of });
  } catch {
    const text = msg('Nothing was reset, because storage is full or unavailable.');
    return tell(element, { text, isProblem: true });
  }
  await load(element);
  const text = of === 'bank' ? msg('The bank is back at 0.') : msg('The statistics are reset.');
  await tell(element, { text });
}

export const open: OpenPanel = async (context) => {
  const element = new StatisticsPanel();
  await context.saver.settled;
  await load(element);
  element.addEventListener('reset-records', ({ detail }) => void reset(element, detail.of));
  element.addEventListener('save-backup', async () => tell(element, await saveBackup(context)));
  return { heading: () => msg('Statistics'), element };
};
