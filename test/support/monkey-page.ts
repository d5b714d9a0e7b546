/**
 * Runs in the page before the app does. It seeds the deals, fixes the date, and gives the monkey
 * `observe()`: the record of the game on show, and beside it what the screen holds.
 */
export function prepare({ seed, clockShift }) {
  // Each load goes on from the last, so that no game's id comes twice.
  crypto.getRandomValues = (words) => {
    for (const index of words.keys()) {
      const count = (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
      const mixed = Math.imul(count + seed * 1_000_003, 0x9e3779b1);
      words[index] = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 1;
    }
    return words;
  };
  const { now } = Date;
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [Date.now()]));
    }
    static now = () => now() + clockShift;
  };

  // The app offers no way to its controller, so that is caught as it takes its first state.
  Object.defineProperty(Object.prototype, 'current', {
    configurable: true,
    set(value) {
      Object.defineProperty(this, 'current', { value, writable: true, enumerable: true });
      if (!value?.games) return;
      window.controller = this;
      delete Object.prototype.current;
    },
  });

  /** In play, the moves are those that would be saved, and not the steps behind the position. */
  function recordOnShow() {
    const { mode, games, slot } = window.controller.state;
    const { start, step, done } = mode.timeline?.game ?? games[slot];
    const shown = (mode.timeline ?? mode).steps?.[mode.index];
    const moves = shown ? [] : (done?.text.split(/[.+]/) ?? []);
    for (let at = shown; at?.last; at = at.last.from) moves.unshift(at.last.move);
    return { start, rules: step.position.rules, moves };
  }

  /** The buttons of a pile's face-up cards, once any change is drawn. */
  const buttonsOf = (pile) => [...pile.shadowRoot.querySelectorAll('.card')];

  window.buttonAt = (table, spot) => buttonsOf(table.pile(spot.pile)).at(-1 - spot.depth);

  /** Each card that can be picked up, with the piles whose top card it would build on. */
  window.liftsOn = ({ scene: { view, piles } }) => {
    const tops = Object.entries(piles).map(([pile, spots]) => [pile, spots.at(-1)?.card]);
    const takes = (card, [pile, top]) =>
      pile.startsWith('column')
        ? top === undefined
          ? card >= 48
          : top >> 2 === (card >> 2) + 1 && (top ^ card) & 1
        : pile.startsWith('foundation') && (top === undefined ? card < 4 : card === top + 4);
    return Object.values(view.isInPlay ? piles : {})
      .flat()
      .filter(({ faceUp, depth, pile }) => faceUp && (depth === 0 || pile.startsWith('column')))
      .map((spot) => [spot, tops.filter((top) => takes(spot.card, top)).map(([pile]) => pile)]);
  };

  /** The face-up cards of the columns that have no picture where their button is. */
  function withoutPicture(table, piles) {
    const { width } = table.scene.layout.card;
    const corners = [...table.shadowRoot.querySelectorAll('.picture:not(.dragged)')].map(
      ({ style }) => style.transform.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [],
    );
    const hasPicture = (pile, card) => {
      const at = (side) => parseFloat(pile.style[side]) + parseFloat(card.style[side]);
      // A lifted card rises a little.
      const isNear = ([x, y]) =>
        Math.abs(x - at('left')) < 2 && Math.abs(y - at('top')) < 2 + width / 12;
      return corners.some(isNear);
    };
    return piles
      .filter(({ pile }) => pile.startsWith('column'))
      .flatMap((pile) => buttonsOf(pile).filter((card) => !hasPicture(pile, card)))
      .map((card) => card.dataset.card);
  }

  /** Every panel that has been open, held weakly, so that one which is never freed shows. */
  window.panels = [];

  function screenOf(table) {
    const { mode, sheet } = window.controller.state;
    const panel = sheet && document.querySelector('modal-sheet').content?.element;
    if (!panel) return table.querySelector('coach-panel') ? 'coach' : mode.kind;
    if (window.panels.at(-1)?.deref() !== panel) window.panels.push(new WeakRef(panel));
    return panel.localName.replace('-panel', '');
  }

  window.observe = async () => {
    const app = document.querySelector('klondike-app');
    const [{ table }, figures] = [app, app.shadowRoot.querySelector('game-figures')];
    const piles = [...table.shadowRoot.querySelectorAll('card-pile')];
    const elements = [app, table, figures, ...piles];
    // The figures would wait for a paint, and an answer may change the game meanwhile.
    const isBehind = () =>
      figures.figures !== app.view.figures ||
      table.view !== app.view.table ||
      elements.some((element) => element.isUpdatePending);
    do {
      app.requestUpdate();
      for (const element of elements) await element.updateComplete;
    } while (isBehind());
    const figure = (name) => {
      const text = figures.shadowRoot.querySelector(`[data-stat="${name}"]`)?.textContent;
      if (!text) return undefined;
      return Number(text.replace(/\D/g, '')) * (/[-−]/.test(text) ? -1 : 1);
    };
    const codes = (pile) =>
      [
        ...'?'.repeat(pile.dataset.faceDown),
        ...buttonsOf(pile).map((card) => card.dataset.card),
      ].join(' ');
    const { slot, games } = window.controller.state;
    return {
      record: recordOnShow(),
      kept: { slot, start: games[slot].start, done: games[slot].done?.text ?? '' },
      screen: screenOf(table),
      cards: Object.fromEntries(piles.map((pile) => [pile.pile, codes(pile)])),
      moves: figure('moves'),
      score: figure('score'),
      hasGoal: !!figures.shadowRoot.querySelector('[data-stat="goal"]'),
      withoutPicture: withoutPicture(table, piles),
    };
  };
}
