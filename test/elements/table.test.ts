import { expect } from 'chai';
import { firstState } from '../../src/app/state.ts';
import { viewOf } from '../../src/app/view.ts';
import { onKey } from '../../src/app/keys.ts';
import '../../src/table/klondike-table.ts';
import { cardCode, parseCard } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { createGame } from '../../src/engine/game.ts';
import { advanceAll, firstStep } from '../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { cardName } from '../../src/text/cards.ts';
import { board, MIXED } from '../support/boards.ts';

const EVENTS = ['pile-tap', 'card-drop', 'card-send', 'felt-tap', 'felt-send'];
const frame = () => new Promise(requestAnimationFrame);

let table, events;

const pile = (name) => table.shadowRoot.querySelector(`[pile="${name}"]`);
const piles = () => [...table.shadowRoot.querySelectorAll('card-pile')];
const all = (selector) =>
  piles().flatMap((each) => [...each.shadowRoot.querySelectorAll(selector)]);
const pictures = (selector = '') => [...table.shadowRoot.querySelectorAll(`.picture${selector}`)];
const boxOf = (element) => element.getBoundingClientRect();
const glows = (tone) => [...table.shadowRoot.querySelectorAll(`.glow.${tone}`)];
const lit = (tone) =>
  glows(tone)
    .map((each) => each.dataset.pile)
    .sort();
const sides = () => [...table.shadowRoot.querySelector('.pictures').children];
const flights = () => sides().flatMap((each) => each.getAnimations());
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pictureAt = (element) =>
  pictures('.face').findLast((each) =>
    ['x', 'y'].every((side) => Math.abs(boxOf(each)[side] - boxOf(element)[side]) < 1),
  );
const card = (code) => all(`[data-card="${code}"]`)[0];

async function show(moves = [], cues = {}, rules = {}) {
  const { value: step } = advanceAll(firstStep(board(MIXED, rules)), moves);
  const state = firstState(createGame('id', MIXED, step), { settings: DEFAULT_SETTINGS });
  table.view = viewOf({ ...state, cues }, { actions: [] }).table;
  while (!table.scene) await frame();
  await table.updateComplete;
}

function pointer(type, target, { x, y }, more = {}) {
  const init = {
    bubbles: true,
    composed: true,
    clientX: x,
    clientY: y,
    pointerId: 1,
    isPrimary: true,
  };
  target.dispatchEvent(new PointerEvent(type, { ...init, ...more }));
}

/** Picks a card up by its corner, and carries it to the corner of a pile. */
async function carry(code, to, { dx = 0, dy = 0, pointerType = 'touch' } = {}) {
  const [from, end] = [card(code), pile(to)].map((each) => each.getBoundingClientRect());
  const point = { x: end.x + dx, y: end.y + dy };
  pointer('pointerdown', card(code), from, { pointerType });
  pointer('pointermove', table, point, { pointerType });
  await frame();
  return () => pointer('pointerup', table, point, { pointerType });
}

function press(key, more = {}) {
  const event = new KeyboardEvent('keydown', {
    key,
    bubbles: true,
    composed: true,
    cancelable: true,
    ...more,
  });
  (table.shadowRoot.activeElement?.shadowRoot.activeElement ?? table).dispatchEvent(event);
  return event;
}

beforeEach(async () => {
  table = document.createElement('klondike-table');
  table.style.cssText = 'width:390px;height:600px';
  table.appearance = { settings: DEFAULT_SETTINGS, dark: false, reducedMotion: false };
  events = [];
  const page = document.body.appendChild(document.createElement('div'));
  for (const name of EVENTS)
    page.addEventListener(name, ({ detail }) => events.push([name, detail]));
  const actions = [['h'], ['mod+z']].map((keys) => ({ keys, run: () => events.push(keys) }));
  const state = firstState(createGame('id', MIXED, firstStep(board(MIXED))), {});
  const idle = () => undefined;
  const controller = { state, host: { actions }, send: idle, report: idle, tellEffects: idle };
  page.addEventListener('keydown', (event) => onKey(event, { controller, app: { table } }));
  page.append(table);
  await show();
});

afterEach(() => table.parentElement.remove());

describe('<card-pile>', () => {
  it('names its pile and its face-up cards, and gives no other away', () => {
    expect(pile('column-1').getAttribute('aria-label')).to.equal(
      'Column 1, 2 face down, 8 of spades',
    );
    expect(card('7H').getAttribute('aria-label')).to.equal('7 of hearts');
    const { stock, columns } = table.view.position;
    const page = piles().map((each) => each.outerHTML + each.shadowRoot.innerHTML);
    const hidden = [...stock, ...columns.flatMap(({ down }) => down)];
    const isGivenAway = (each) =>
      [`"${cardCode(each)}"`, cardName(each)].some((name) => page.join().includes(name));
    expect(hidden).to.have.length(21 + 19);
    expect(hidden.filter(isGivenAway)).to.deep.equal([]);
    expect(isGivenAway(parseCard('7H'))).to.equal(true);
  });

  it('sends a tap on a card, on the stock and on an empty slot', () => {
    card('7H').click();
    pile('stock').shadowRoot.querySelector('button').click();
    pile('column-6').shadowRoot.querySelector('button').click();
    expect(events).to.deep.equal([
      ['pile-tap', { pile: 'waste', card: parseCard('7H') }],
      ['pile-tap', { pile: 'stock', card: undefined }],
      ['pile-tap', { pile: 'column-6', card: undefined }],
    ]);
  });

  it('shows a lifted card, with those on it, as pressed', async () => {
    await show(['7H-1'], { lifted: parseCard('8S') });
    expect(all('[aria-pressed="true"]').map((each) => each.dataset.card)).to.deep.equal([
      '8S',
      '7H',
    ]);
  });

  it('shows a spent stock differently from one that can be recycled', async () => {
    const stock = async (passes) => {
      await show(Array(7).fill('s'), {}, { draw: 3, passes });
      return [
        pile('stock').getAttribute('aria-label'),
        table.shadowRoot.querySelector('[data-slot=stock] path').getAttribute('d'),
      ];
    };
    const [more, spent] = [await stock(3), await stock(1)];
    expect([more[0], spent[0]]).to.deep.equal([
      'Stock, empty, go through it again',
      'Stock, empty, no passes left',
    ]);
    expect(spent[1]).to.not.equal(more[1]);
  });
});

describe('the first paint', () => {
  it('has cards that answer a tap, before any pile has its buttons', async () => {
    const point = boxOf(card('7H'));
    const { view, appearance } = table;
    const fresh = Object.assign(document.createElement('klondike-table'), { view, appearance });
    fresh.style.cssText = table.style.cssText;
    table.replaceWith(fresh);
    table = fresh;
    // No frame passes, and so no ResizeObserver reports.
    for (let turns = 0; turns < 20; turns++) await null;
    expect([pictures().length > 28, piles().length]).to.deep.equal([true, 0]);
    for (const type of ['pointerdown', 'pointerup'])
      pointer(type, table.shadowRoot.querySelector('.felt'), point);
    expect(events).to.deep.equal([['pile-tap', { pile: 'waste', card: parseCard('7H') }]]);
    await frame();
    await pause(0);
    expect(card('7H').getAttribute('aria-label')).to.equal('7 of hearts');
  });
});

describe('the pictures', () => {
  it('are only moved before the paint of a move, and only those of its cards', async () => {
    while (sides().filter((each) => each.matches('.face')).length < 52) await pause(50);
    const { position } = advanceAll(firstStep(table.view.position), ['AC-f']).value;
    const changes = new MutationObserver((all) => records.push(...all));
    const records = [];
    for (const { shadowRoot } of [table, ...piles()])
      changes.observe(shadowRoot, {
        attributes: true,
        childList: true,
        characterData: true,
        subtree: true,
      });
    table.view = { ...table.view, position };
    table.performUpdate();
    records.push(...changes.takeRecords());
    changes.disconnect();
    const touched = new Set(records.map(({ target }) => target));
    // The Ace, and the face and the back of the card that it uncovers.
    expect([...touched].map((each) => each.classList[1]).sort()).to.deep.equal([
      'back',
      'face',
      'face',
    ]);
    expect(records.filter(({ type }) => type !== 'attributes')).to.deep.equal([]);
  });

  it('show nothing of a face-down card, even one that was face up', async () => {
    await show(['AC-f', 's']);
    await show();
    for (const flight of flights()) flight.finish();
    const faceUp = [...table.scene.spots.values()].filter((spot) => spot.faceUp);
    expect(pictures('.face')).to.have.length(faceUp.length);
    await pause(400);
    const unseen = sides().filter((each) => each.matches('.face:not(.picture)'));
    expect(new Set(unseen.map(({ style }) => style.transform + style.zIndex)).size).to.equal(1);
    for (const back of pictures('.back')) expect(back.innerHTML).to.equal('');
  });

  it('show only the rank and suit of a covered card, and all of it once it is uncovered', async () => {
    const paths = () => pictureAt(card('8S')).querySelectorAll('path').length;
    await show(['7H-1']);
    // The 7 is still on its way.
    expect(paths()).to.equal(3);
    while (paths() !== 2) await pause(20);
    await carry('7H', 'column-3');
    await table.updateComplete;
    expect(paths()).to.equal(3);
  });

  it('are dealt out for a new game, but not for one in mid-play', async () => {
    const counts = [];
    for (const position of [deal(1, DEFAULT_RULES), board(MIXED)]) {
      table.view = { ...table.view, position, dealKey: String(counts.length) };
      await table.updateComplete;
      counts.push(flights().length);
      for (const flight of flights()) flight.finish();
    }
    // A card that turns over has a second picture.
    expect(counts).to.deep.equal([28 + 7, 0]);
  });

  it('lie on whole device pixels', () => {
    const edges = pictures().flatMap((each) => [boxOf(each).x, boxOf(each).y]);
    expect(edges.filter((edge) => !Number.isInteger(edge * devicePixelRatio))).to.deep.equal([]);
  });

  it('fly for longer when slow, and not at all when instant', async () => {
    const lengths = [];
    for (const speed of ['slow', 'normal', 'fast', 'instant']) {
      table.appearance = { ...table.appearance, settings: { ...DEFAULT_SETTINGS, speed } };
      await show();
      for (const flight of flights()) flight.finish();
      void show(['7H-1']);
      await table.updateComplete;
      lengths.push(flights()[0]?.effect.getTiming().duration ?? 0);
    }
    expect(lengths.map(Math.round)).to.deep.equal([486, 270, 149, 0]);
  });

  it('mark where a lifted card may go, unless that is turned off', async () => {
    await show([], { lifted: parseCard('7H') });
    expect(lit('target')).to.deep.equal(['column-1', 'column-3']);
    table.appearance = { settings: { ...DEFAULT_SETTINGS, showTargets: false } };
    await table.updateComplete;
    expect([lit('target'), glows('lifted').length]).to.deep.equal([[], 1]);
  });

  it('mark the card of the last move', async () => {
    const lastMove = { kind: 'card', card: parseCard('7H'), from: 'waste', to: 'column-1' };
    await show(['7H-1'], { lastMove });
    expect(boxOf(glows('last')[0]).y).to.be.closeTo(boxOf(card('7H')).y, 0.5);
  });

  it('tell a hint from a losing move by a sign, and not by colour alone', async () => {
    const move = (pile, tone) => ({ card: parseCard('7H'), pile, tone });
    await show([], { highlights: [move('column-1', 'hint'), move('column-3', 'loss')] });
    const signs = ['hint', 'loss'].map((tone) => glows(`${tone} path`)[0].getAttribute('d'));
    expect(new Set(signs).size).to.equal(2);
  });

  it('point out any card: one that shows where it lies, and a hidden one face up at its pile', async () => {
    const highlights = ['8S', '9D', 'TD', 'JC'].map((code) => ({
      card: parseCard(code),
      tone: 'named',
    }));
    await show([], { highlights });
    const isOn = (glow, name) => Math.abs(boxOf(glow).x - boxOf(pile(name)).x) < 10;
    const homes = ['column-1', 'stock', 'waste', 'column-1'];
    expect(
      glows('named').map((glow, at) => [isOn(glow, homes[at]), !!glow.querySelector('.side')]),
    ).to.deep.equal([
      [true, false],
      [true, true],
      [true, true],
      [true, true],
    ]);
    await show();
    expect(table.shadowRoot.querySelector('.glows .side')).to.equal(null);
  });

  it('show and name the covered cards of an open table', async () => {
    table.view = { ...table.view, open: true };
    await table.updateComplete;
    expect(pile('column-1').getAttribute('aria-label')).to.equal(
      'Column 1, 10 of spades face down, jack of clubs face down, 8 of spades',
    );
    const veiled = pictures('.veiled');
    expect(veiled.length).to.be.above(19);
    expect(pictures('.back')).to.have.length(0);
  });
});

describe('dragging on <klondike-table>', () => {
  for (const pointerType of ['touch', 'mouse', 'pen']) {
    it(`drops a card by ${pointerType}`, async () => {
      (await carry('7H', 'column-3', { pointerType }))();
      expect(events).to.deep.equal([['card-drop', { card: parseCard('7H'), pile: 'column-3' }]]);
    });
  }

  it('follows the pointer exactly, and marks the legal piles', async () => {
    await carry('7H', 'column-3', { dx: 5, dy: 9 });
    const [held, target] = [pictures('.dragged')[0], pile('column-3')].map(boxOf);
    expect(held.x - target.x).to.be.closeTo(5, 0.5);
    expect(held.y - target.y).to.be.closeTo(9, 0.5);
    expect([lit('target'), lit('over')]).to.deep.equal([['column-1'], ['column-3']]);
  });

  it('drops on the legal pile that the card overlaps most', async () => {
    (await carry('7H', 'column-2', { dx: -15 }))();
    await frame();
    (await carry('7H', 'column-2', { dx: 15 }))();
    expect(events.map(([, { pile }]) => pile)).to.deep.equal(['column-1', 'column-3']);
  });

  it('names the pile of a wrong drop, and slides back', async () => {
    const release = await carry('7H', 'column-7');
    const [held] = pictures('.dragged');
    release();
    await table.updateComplete;
    expect(events).to.deep.equal([['card-drop', { card: parseCard('7H'), pile: 'column-7' }]]);
    expect(boxOf(held).x).to.be.closeTo(boxOf(pile('column-7')).x, 0.5);
    held.getAnimations()[0].finish();
    expect(boxOf(held).x).to.be.closeTo(boxOf(card('7H')).x, 0.5);
  });

  it('keeps a card that overlaps its own pile most', async () => {
    await show(['7H-3']);
    const { x, y } = boxOf(card('7H'));
    pointer('pointerdown', card('7H'), { x, y });
    pointer('pointermove', table, { x: x - 110, y });
    pointer('pointerup', table, { x: x - 5, y });
    expect(events).to.deep.equal([['felt-tap', null]]);
  });

  it('takes a shaky tap for a tap', () => {
    const { x, y } = card('7H').getBoundingClientRect();
    pointer('pointerdown', card('7H'), { x, y });
    for (const type of ['pointermove', 'pointerup']) pointer(type, table, { x: x + 6, y });
    expect(events).to.deep.equal([['pile-tap', { pile: 'waste', card: parseCard('7H') }]]);
  });

  const interruptions = {
    'the browser': () => pointer('pointercancel', table, { x: 0, y: 0 }),
    'another app': () => dispatchEvent(new Event('blur')),
    'a change to the game': () => show(['AC-f']),
    'a rotation': async () => {
      table.style.cssText = 'width:700px;height:340px';
      for (let frames = 0; frames < 3; frames++) await frame();
    },
  };
  for (const [cause, interrupt] of Object.entries(interruptions)) {
    it(`is ended cleanly by ${cause}`, async () => {
      const release = await carry('7H', 'column-3');
      expect(pictures('.dragged')).to.have.length(1);
      await interrupt();
      release();
      await table.updateComplete;
      expect(events).to.deep.equal([]);
      expect(pictures('.dragged')).to.have.length(0);
    });
  }
});

describe('two fingers on <klondike-table>', () => {
  const FELT = { x: 200, y: 580 };
  const middle = (element) => ({ x: boxOf(element).x + 20, y: boxOf(element).y + 20 });
  const finger = (pointerId, point) => (type) =>
    pointer(type, table.shadowRoot.querySelector('.felt'), point, {
      pointerId,
      isPrimary: pointerId === 1,
    });
  const tapOn = (pile, code) => ['pile-tap', { pile, card: parseCard(code) }];

  for (const [name, place] of [
    ['the felt', () => FELT],
    ['a card', () => middle(card('3S'))],
  ]) {
    it(`takes taps while another finger rests on ${name}, and nothing from that finger`, () => {
      const resting = finger(1, place());
      resting('pointerdown');
      ['pointerdown', 'pointerup'].forEach(finger(2, middle(card('7H'))));
      ['pointerdown', 'pointerup'].forEach(finger(3, middle(card('8S'))));
      resting('pointerup');
      expect(events).to.deep.equal([tapOn('waste', '7H'), tapOn('column-1', '8S')]);
    });
  }

  it('takes both of two taps that overlap, though the first moves a card', async () => {
    const [first, second] = [finger(1, middle(pile('stock'))), finger(2, middle(card('AC')))];
    first('pointerdown');
    second('pointerdown');
    first('pointerup');
    await show(['s']);
    second('pointerup');
    expect(events).to.deep.equal([tapOn('stock'), tapOn('column-4', 'AC')]);
  });

  it('drops the second if the first has changed the card under it', async () => {
    const second = finger(2, middle(card('7H')));
    second('pointerdown');
    await show(['s']);
    second('pointerup');
    expect(events).to.deep.equal([]);
  });

  it('goes on with a drag when another finger comes down', async () => {
    const release = await carry('7H', 'column-3');
    ['pointerdown', 'pointerup'].forEach(finger(2, middle(card('8S'))));
    release();
    expect(events).to.deep.equal([['card-drop', { card: parseCard('7H'), pile: 'column-3' }]]);
  });
});

describe('keys on <klondike-table>', () => {
  const stops = () => all('[tabindex="0"]').map((each) => each.getAttribute('aria-label'));

  it('keeps one tab stop, which arrows and digits move', async () => {
    await show(['7H-1']);
    table.focus();
    const visited = [];
    for (const key of ['ArrowRight', '1', 'ArrowUp', 'ArrowDown', '6']) {
      press(key);
      await frame();
      visited.push(...stops());
    }
    expect(visited).to.deep.equal([
      '10 of hearts',
      '7 of hearts',
      '8 of spades',
      '7 of hearts',
      'Column 6, empty',
    ]);
  });

  it('sends an event for each letter', async () => {
    table.focus();
    press('4');
    await frame();
    for (const key of ['s', 'f', 'H', 'Escape']) press(key);
    expect(events).to.deep.equal([
      ['pile-tap', { pile: 'stock' }],
      ['card-send', { card: parseCard('AC') }],
      ['h'],
      ['felt-tap', null],
    ]);
  });

  it('takes a Cyrillic letter for the Latin one in its place, but not a Latin one', () => {
    press('ы', { code: 'KeyS' });
    press('я', { code: 'KeyZ', ctrlKey: true });
    press('o', { code: 'KeyS' });
    expect(events).to.deep.equal([['pile-tap', { pile: 'stock' }], ['mod+z']]);
  });

  it('stops a held S at the end of the stock', async () => {
    press('s', { repeat: true });
    await show(Array(21).fill('s'));
    press('s', { repeat: true });
    expect(events).to.have.length(1);
    press('s');
    expect(events).to.have.length(2);
  });

  it('leaves a text field alone', () => {
    const field = table.parentElement.appendChild(document.createElement('input'));
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 's', bubbles: true }));
    expect(events).to.deep.equal([]);
  });

  it('leaves the browser’s shortcuts alone', () => {
    table.focus();
    const pressed = [
      press('s', { ctrlKey: true }),
      press('1', { metaKey: true }),
      press('ArrowLeft', { altKey: true }),
    ];
    expect([events, pressed.filter((event) => event.defaultPrevented)]).to.deep.equal([[], []]);
  });
});
