import { msg } from '@lit/localize';
import { emit } from '../../ui/events.ts';
import { randomId } from '../../platform/random.ts';
import { toLog } from '../../records/log.ts';
import type { Summary } from '../../records/summary.ts';
import { makeReset, readLog, readOverview, readRecent, undoReset } from '../../storage/results.ts';
import { describeUnread, noStorage } from '../../text/records.ts';
import { briefly, type OpenPanel, type Panel, type PanelContext } from '../../app/panel.ts';
import { showRemark } from '../../ui/remark.ts';
import { readPlayFigures } from '../review/for-sheets.ts';
import { keepingPlace } from './place.ts';
import { StatisticsPanel, type Tab } from './statistics-panel.ts';

const RETRY_MS = 2000;
/** Nothing scrolls under the finger until a second tap would be a new one. */
const DOUBLE_TAP_MS = 400;

async function openAt(tab: Tab, context: PanelContext): Promise<Panel> {
  const { controller, signal } = context;
  const element = keepingPlace(context, () => Object.assign(new StatisticsPanel(), { tab }));
  const wanted = { log: !!element.log, recent: !!element.recent };
  let isChanging = false;
  let loads = 0;

  async function read(): Promise<Partial<StatisticsPanel>> {
    const [overview, log] = await Promise.all([readOverview(), wanted.log ? readLog() : undefined]);
    const { damaged, newer } = log ?? overview;
    return {
      summary: overview.summary,
      log: log && toLog(log.entries),
      recent: wanted.recent && !log ? await readRecent(overview.summary) : undefined,
      warning: describeUnread(damaged, newer),
    };
  }

  async function load(): Promise<void> {
    const turn = ++loads;
    const records = await read().catch(() => undefined);
    if (turn !== loads || signal.aborted) return;
    Object.assign(element, records ?? { summary: undefined, warning: noStorage() });
    if (!records) setTimeout(() => void (turn === loads && load()), RETRY_MS);
    else if (records.summary) void loadPlay(records.summary, turn);
  }

  /** It needs the worker, so the other figures do not wait for it. */
  async function loadPlay(summary: Summary, turn: number): Promise<void> {
    const play = await readPlayFigures(context.solver, await readRecent(summary).catch(() => []));
    if (turn === loads) element.play = play;
  }

  function want(part: keyof typeof wanted): void {
    if (wanted[part]) return;
    wanted[part] = true;
    void load();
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

  function reset({ detail: { of } }: HTMLElementEventMap['reset-records']): void {
    const done = of === 'bank' ? msg('The bank is back at 0.') : msg('The statistics are reset.');
    void change(() => makeReset({ id: randomId(), at: Date.now(), of }), done);
  }

  const undo = ({ detail: { id } }: HTMLElementEventMap['undo-reset']): void =>
    void change(() => undoReset(id), msg('The reset is undone.'));

  element.addEventListener('log-wanted', () => want('log'), { signal });
  element.addEventListener('recent-wanted', () => want('recent'), { signal });
  element.addEventListener('reset-records', reset, { signal });
  element.addEventListener('undo-reset', undo, { signal });
  controller.on(['records-changed'], () => isChanging || load(), signal);
  controller.subscribe(({ after }) => (element.today = after.today), signal);
  await briefly(load());
  return { heading: () => msg('Statistics'), element, isReadOnly: true };
}

export const open: OpenPanel = (context) => openAt('overview', context);
export const openAchievements: OpenPanel = (context) => openAt('achievements', context);
