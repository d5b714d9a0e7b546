// Back from a panel that Statistics led to, such as Share, returns to the very same place.
import type { PanelContext } from '../../app/panel.ts';
import type { State } from '../../app/state.ts';
import type { StatisticsPanel } from './statistics-panel.ts';

interface Place {
  readonly element: StatisticsPanel;
  readonly top?: number;
  readonly focused?: Element | null;
}

/** By the request that opened the panel, which lasts as long as the way back to it. */
const places = new WeakMap<object, Place>();

const trailOf = ({ sheet }: State): readonly object[] =>
  sheet?.kind === 'panel' ? sheet.trail : [];

function placeOf(element: StatisticsPanel): Place {
  let focused = element.shadowRoot?.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return { element, top: element.parentElement?.scrollTop, focused };
}

/** The panel that was left, if this is a step back to it, and otherwise a new one. */
export function keepingPlace(
  { controller, signal }: PanelContext,
  make: () => StatisticsPanel,
): StatisticsPanel {
  const { element, top, focused } = places.get(trailOf(controller.state).at(-2) ?? {}) ?? {
    element: make(),
  };
  let request: object | undefined;
  controller.subscribe(({ after }) => {
    if (request || !element.isConnected) return;
    request = trailOf(after).at(-1);
    (focused as HTMLElement | undefined)?.focus({ preventScroll: true });
    element.parentElement?.scrollTo({ top });
  }, signal);
  signal.addEventListener('abort', () => request && places.set(request, placeOf(element)));
  return element;
}
