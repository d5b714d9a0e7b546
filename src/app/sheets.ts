import { BackButton } from '../platform/back-button.ts';
import { listen } from '../ui/events.ts';
import type { Services } from './feature.ts';
import { all, has } from './happenings.ts';
import type { Panel, PanelRequest } from './panel.ts';
import { guardDoubleTaps } from './shell/double-taps.ts';
import { ModalSheet } from './shell/modal-sheet.ts';
import { QuestionPanel } from './shell/question-panel.ts';
import { gameOnShow, type Sheet, type State } from './state.ts';

/** A panel from the moment it is asked for. `life` aborts when it is closed or given up. */
interface Opening {
  readonly request: PanelRequest;
  readonly life: AbortController;
  panel?: Panel;
}

/** How many presses of Back lead to the plain table. */
function layersOf({ mode, sheet }: State): number {
  const replays = mode.kind !== 'replaying' ? 0 : mode.timeline.leadsBack ? 2 : 1;
  return replays + (sheet ? 1 : 0);
}

/** Loads the panels that are asked for, and keeps the dialog and Back as the state has them. */
export function showSheets(services: Services): void {
  const { controller, root, app } = services;
  const dialog = new ModalSheet();
  const backButton = new BackButton(() => controller.send({ type: 'back' }));
  let loading: Opening | undefined;
  let shown: Opening | undefined;

  function close(): void {
    loading?.life.abort();
    controller.send({ type: 'close-sheet' });
  }

  async function open(request: PanelRequest): Promise<void> {
    loading?.life.abort();
    const opening: Opening = (loading = { request, life: new AbortController() });
    const { signal } = opening.life;
    const game = request.game ?? gameOnShow(controller.state);
    // The page tells the player of a part that could not be fetched, and the sheet would hide that.
    const module = await request.load().catch(close);
    if (module) opening.panel = await module.open({ ...services, game, signal });
    if (!opening.panel || signal.aborted) return;
    const { about, isReadOnly } = opening.panel;
    controller.send({ type: 'show-panel', request, about, isReadOnly });
  }

  function show(sheet: Sheet | undefined): void {
    shown?.life.abort();
    shown = undefined;
    if (sheet?.kind === 'question') {
      loading?.life.abort();
      const element = new QuestionPanel();
      element.question = sheet.question;
      dialog.show({ heading: sheet.question.heading, element, centred: true, hasBack: false });
    } else if (sheet && loading?.panel && loading.request === sheet.trail.at(-1)) {
      dialog.show({ ...loading.panel, hasBack: sheet.trail.length > 1 });
      [shown, loading] = [loading, undefined];
    } else if (!sheet) {
      dialog.hide();
      if (!document.activeElement?.shadowRoot) app.table?.focus();
    }
  }

  guardDoubleTaps();
  listen(dialog, 'close-panel', close);
  listen(dialog, 'sheet-back', () => controller.send({ type: 'previous-panel' }));
  listen(dialog, 'choose', ({ index }) => controller.send({ type: 'answer', index }));

  controller.subscribe((change) => {
    const { before, after } = change;
    if (has(change, 'started')) root.append(dialog);
    // A panel that is still on its way was asked for about the game before.
    if (has(change, 'other-game') && !after.sheet) loading?.life.abort();
    for (const { request } of all(change, 'panel-wanted')) void open(request);
    if (after.sheet !== before.sheet) show(after.sheet);
    if (layersOf(after) !== layersOf(before)) backButton.setLayers(layersOf(after));
  });
}
