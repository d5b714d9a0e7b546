/**
 * Runs in the page: one action for each of `seeds`, by scripted events, with no frame to wait for.
 * It is far quicker than real input, and lands in the middle of animations and answers.
 * It gives what was observed after each action.
 */
export async function burst({ seeds, keys, texts }) {
  const app = document.querySelector('klondike-app');
  const { table } = app;
  const common = { bubbles: true, composed: true, cancelable: true };
  let seed = 0;
  const pick = (items) =>
    items[((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) % 65_521) % items.length];
  const dialog = () =>
    document.querySelector('modal-sheet').shadowRoot.querySelector('dialog[open]');
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  /** Lets frames, timers, storage and workers have their turn. */
  const turn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  async function drawn() {
    for (const element of [app, table, ...table.shadowRoot.querySelectorAll('card-pile')])
      await element.updateComplete;
  }

  function path() {
    const [{ spots }, lifts] = [table.scene, window.liftsOn(table)];
    const pile = (id) => table.pile(id);
    const legal = lifts.filter(([, targets]) => targets.length > 0);
    const [spot, targets = []] = pick(pick([legal, legal, lifts])) ?? [];
    const anyPile = pile(pick([...spots.values()]).pile);
    return [
      spot ? window.buttonAt(table, spot) : anyPile,
      targets.length > 0 ? pile(pick(targets)) : anyPile,
    ];
  }

  function pointer(type, target, at, pointerId = 1) {
    const { x: clientX, y: clientY } = at.getBoundingClientRect();
    target.dispatchEvent(
      new PointerEvent(type, {
        ...common,
        clientX,
        clientY,
        pointerId,
        isPrimary: pointerId === 1,
      }),
    );
  }

  function key(name = pick(keys)) {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused === document.body && !dialog()) table.focus();
    const event = new KeyboardEvent('keydown', {
      ...common,
      key: name.replace('Control+', ''),
      ctrlKey: name.startsWith('Control'),
    });
    if (!focused.dispatchEvent(event)) return;
    if (name === 'Escape') dialog()?.close();
    if (name === 'Enter' && focused.matches('button')) focused.click();
  }

  async function drag(during) {
    const [from, to] = path();
    pointer('pointerdown', from, from);
    pointer('pointermove', table, to);
    await during?.(to);
    await drawn();
    pointer('pointerup', table, to);
  }

  async function taps() {
    for (const element of path()) {
      element.click();
      await drawn();
    }
  }

  function button() {
    const docked = [...table.children].map((each) => each.shadowRoot ?? each);
    const areas = dialog()
      ? [dialog()]
      : [app.shadowRoot.querySelector('action-bar').shadowRoot, ...docked];
    const buttons = areas
      .flatMap(within)
      .filter((each) =>
        each.matches('button:not([hidden]), summary, [type=radio], [type=checkbox]'),
      );
    const finish = table.querySelector('.finish');
    (finish && !dialog() ? pick([finish, pick(buttons)]) : pick(buttons))?.click();
  }

  /** Fills in a field of the sheet, with text that must stay text or with one of its options. */
  function type() {
    const fields = within(dialog()).filter((each) =>
      each.matches('textarea, select, input[type=text], input:not([type])'),
    );
    const field = pick(fields);
    if (!field) return button();
    field.value = field.options ? pick([...field.options]).value : pick(texts);
    for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, common));
  }

  const stock = () => table.pile('stock').click();
  const interrupted = () =>
    drag(pick([(to) => pointer('pointerdown', to, to, 2), () => key('Control+z')]));
  const onTable = [
    stock,
    stock,
    stock,
    taps,
    taps,
    taps,
    taps,
    drag,
    drag,
    interrupted,
    key,
    key,
    key,
    key,
    button,
  ];
  const inDialog = [button, button, button, button, button, type, key, () => key('Escape')];

  const observed = [];
  for (seed of seeds) {
    await pick(dialog() ? inDialog : onTable)();
    if (pick([true, false, false, false, false, false])) await turn();
    observed.push(await window.observe());
  }
  return observed;
}
