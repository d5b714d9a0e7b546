import { panelAction, type Action } from '../../app/actions.ts';
import { briefly, type OpenPanel, type Panel, type PanelContext } from '../../app/panel.ts';
import type { MistakeKind } from '../../solver/coach/moment.ts';
import { chapterOf, chapterOn, HABITS, type Habit } from '../../solver/journey/chapters.ts';
import { JOURNEY } from './index.ts';
import { JourneyPanel } from './journey-panel.ts';
import { nextStep, readProgress } from './progress.ts';
import { loadSteps } from './tasks.ts';
import { nameChapter } from './words.ts';

async function openAt({ controller, signal }: PanelContext, chapter?: number): Promise<Panel> {
  const element = new JourneyPanel();
  async function read(): Promise<void> {
    const progress = (element.progress = await readProgress());
    const next = (element.next = nextStep(progress, controller.state));
    element.chapter ??= chapter ?? (next ? chapterOf(next) : HABITS.length);
    element.practiceIn = (await loadSteps()).practiceIn;
  }
  controller.on(['records-changed'], read, signal);
  controller.subscribe(({ after }) => (element.settings = after.settings), signal);
  await briefly(read());
  return { heading: JOURNEY.label, element, isReadOnly: true };
}

export const open: OpenPanel = (context) => openAt(context);

const TAUGHT_BY: Record<MistakeKind, Habit> = {
  overlooked: 'uncover',
  'smaller-pile': 'taller',
  'no-king': 'no-king',
  'wrong-king': 'king',
  'took-place': 'twin',
  covered: 'twin',
  'up-early': 'hold',
  'split-run': 'split',
  'take-down': 'take-down',
  'waste-early': 'leave',
  'stock-order': 'order',
  'passed-by': 'passes',
};

/** Opens the map at the chapter that teaches a kind of mistake. */
export function chapterFor(kind: MistakeKind): Action {
  const chapter = chapterOn(TAUGHT_BY[kind]);
  return panelAction({ label: () => nameChapter(chapter) }, async () => ({
    open: (context) => openAt(context, chapter),
  }));
}
