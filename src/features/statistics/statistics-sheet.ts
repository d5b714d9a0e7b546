import { msg } from '@lit/localize';
import { emit } from '../../ui/events.ts';
import { randomId } from '../../platform/random.ts';
import { toLog } from '../../records/log.ts';
import { makeReset, readLog, readOverview, undoReset } from '../../storage/results.ts';
import { describeUnread, noStorage } from '../../text/records.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { showRemark } from '../../ui/remark.ts';
import { StatisticsPanel } from './statistics-panel.ts';

const RETRY_MS = 2000;
/** Nothing scrolls under the finger until a second tap would be a new one. */
const DOUBLE_TAP_MS = 400;

export const open: OpenPanel = async ({ controller, signal }) => {
  const element = new StatisticsPanel();
  let isLogWanted = false;
  let isChanging = false;
  let loads = 0;

  async function load(): Promise<void> {
    const turn = ++loads;
    const read = await Promise.all([readOverview(), isLogWanted ? readLog() : undefined]).catch(
      () => undefined,
    );
    if (turn !== loads || signal.aborted) return;
    const [overview, log] = read ?? [];
    const unread = log ?? overview;
    element.summary = overview?.summary;
    element.log = log && toLog(log.entries);
    element.warning = unread ? describeUnread(unread.damaged, unread.newer) : noStorage();
    if (!overview) setTimeout(() => void (turn === loads && load()), RETRY_MS);
  }

  function showUndo(): void {
    [...element.renderRoot.querySelectorAll('.undo')].at(-1)?.scrollIntoView({ block: 'nearest' });
  }

  async function change(work: () => Promise<void>, done: string): Promise<void> {
    if (isChanging) return;
    isChanging = true;
    try {
      await work();
      await load();
      element.remark = undefined;
      emit(element, 'announce', { text: done });
      setTimeout(showUndo, DOUBLE_TAP_MS);
    } catch {
      const text = msg('Nothing was changed, because storage is full or unavailable.');
      await showRemark(element, { text, isProblem: true });
    }
    isChanging = false;
  }

  element.addEventListener('log-wanted', () => {
    if (isLogWanted) return;
    isLogWanted = true;
    void load();
  });
  element.addEventListener('reset-records', ({ detail: { of } }) => {
    const done = of === 'bank' ? msg('The bank is back at 0.') : msg('The statistics are reset.');
    void change(() => makeReset({ id: randomId(), at: Date.now(), of }), done);
  });
  element.addEventListener('undo-reset', ({ detail: { id } }) => {
    void change(() => undoReset(id), msg('The reset is undone.'));
  });
  controller.on(['records-changed'], () => isChanging || load(), signal);
  controller.subscribe(({ after }) => (element.today = after.today), signal);
  await briefly(load());
  return {
    heading: () => msg('Statistics'),
    element,
    isReadOnly: true,
  };
};
