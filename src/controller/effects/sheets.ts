import { guardDoubleTaps } from '../../elements/double-taps.ts';
import { listen, type PanelRequest } from '../../elements/events.ts';
import type { Panel } from '../../panels/panel.ts';
import { QuestionPanel } from '../../panels/question/question-panel.ts';
import { PANEL_LOADERS } from '../../panels/registry.ts';
import { ModalSheet } from '../../panels/sheet/modal-sheet.ts';
import { BackButton } from '../../platform/back-button.ts';
import { all, has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnShow, type Sheet } from '../state.ts';

/** A panel that sends one of these has done its job. */
const CLOSING_EVENTS = ['close-panel', 'game-action', 'open-game', 'open-daily', 'review-game'];

/** A panel from the moment it is asked for. `life` aborts when it is closed or given up. */
interface Opening {
  readonly request: PanelRequest;
  readonly life: AbortController;
  panel?: Panel;
}

/** Loads the panels that are asked for, and keeps the dialog and Back as the state has them. */
export const sheets: Feature = (services) => {
  const { controller, root, app } = services;
  const dialog = root.appendChild(new ModalSheet());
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
    const module = await PANEL_LOADERS[request.panel]().catch(close);
    if (module) opening.panel = await module.open({ ...services, request, game, signal });
    if (opening.panel && !signal.aborted)
      controller.send({ type: 'show-panel', request, about: opening.panel.about });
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
  for (const name of CLOSING_EVENTS) dialog.addEventListener(name, close);
  listen(dialog, 'sheet-back', () => controller.send({ type: 'previous-panel' }));
  listen(dialog, 'choose', ({ index }) => controller.send({ type: 'answer', index }));

  return (change) => {
    const { before, after } = change;
    // A panel that is still on its way was asked for about the game before.
    if (has(change, 'other-game') && !after.sheet) loading?.life.abort();
    for (const { request } of all(change, 'panel-wanted')) void open(request);
    if (after.sheet !== before.sheet) show(after.sheet);
    shown?.panel?.update?.(after, change);
    if (after.sheet === before.sheet && after.mode.kind === before.mode.kind) return;
    if (after.sheet || after.mode.kind === 'replaying') backButton.hold();
    else backButton.release();
  };
};
