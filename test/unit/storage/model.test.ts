import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/engine/dates.ts';
import { counts, resultsIn, toLog } from '../../../src/records/log.ts';
import { nameOf } from '../../../src/records/result.ts';
import { summarise } from '../../../src/records/summary.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { makeBackup, readBackup } from '../../../src/features/backup/backup-format.ts';
import { unwrap } from '../../support/data.ts';
import { loss, win } from '../records/samples.ts';
import { Device } from './device.ts';

/** `MODEL_SCALE=100` runs a hundred times as many histories. */
const SCALE = Number(process.env.MODEL_SCALE ?? 1);
const [DEVICES, TABS] = [3, 2];
const START = Date.parse('2027-03-10');

/** What a device or a backup should hold, as plain sets. It knows nothing of orders or times. */
const emptyModel = () => ({
  /** The result of each game, by its id. */
  results: new Map(),
  /** Each has the games that it `hides`, by id. */
  resets: new Map(),
  facts: new Set(),
});

const hiders = (model, of, id) =>
  [...model.resets].filter(([, reset]) => reset.of === of && reset.hides.has(id));

const countedIn = (model, of) =>
  [...model.results.values()].filter(({ id }) => hiders(model, of, id).length === 0);

const RESETS = ['statistics', 'bank'];

function takeIn(model, backup, showsAgain) {
  for (const [id, result] of backup.results) {
    const own = model.results.get(id);
    if (!own || result.kind === 'win') model.results.set(id, result);
    for (const of of RESETS) {
      const theirs = hiders(backup, of, id);
      for (const [name] of own ? [] : theirs) {
        if (!model.resets.has(name)) model.resets.set(name, { of, hides: new Set() });
        model.resets.get(name).hides.add(id);
      }
      if (showsAgain && theirs.length === 0) show(model, of, id);
    }
  }
}

function show(model, of, id) {
  for (const [, { hides }] of hiders(model, of, id)) hides.delete(id);
}

const names = (results) => results.map(nameOf).sort();
const succeeds = (work) =>
  work.then(
    () => true,
    (error) => void expect(error.name).toBe('QuotaExceededError'),
  );

class World {
  devices = Array.from({ length: DEVICES }, () => ({
    storage: new Device(),
    tabs: [],
    clockError: 0,
    model: emptyModel(),
    /** The results that happened on this device, in order. */
    own: [],
  }));
  files = [];
  /** Games that were lost on some device, and may yet be won on any. */
  lost = [];
  steps = 0;

  async at(index, tabIndex) {
    const device = this.devices[index];
    device.storage.use();
    vi.setSystemTime(START + ++this.steps * 60_000 + device.clockError);
    return [device, (device.tabs[tabIndex] ??= await (await device.storage.openTab()).start())];
  }

  happened(device, make, { isVegas, deal, ...fields }) {
    const at = Date.now();
    const date = new Date(at).toISOString().slice(0, 10);
    const rules = { scoring: isVegas ? 'vegas' : 'standard' };
    const result = make({ at, order: at, date, deal, rules, ...fields });
    device.model.results.set(result.id, result);
    // A reset never hides a later game, nor the later win of a game that it hid as lost.
    for (const of of RESETS) show(device.model, of, result.id);
    device.own.push(nameOf(result));
    return result;
  }
}

async function backUp(world, device, tab) {
  const { file } = makeBackup({
    savedOn: new Date().toISOString().slice(0, 10),
    settings: DEFAULT_SETTINGS,
    active: 'ordinary',
    games: [],
    photos: [],
    entries: (await tab.readLog()).entries,
    facts: await tab.readAllFacts(),
  });
  world.files.push({ file, model: structuredClone(device.model) });
}

/** Each is the larger the better. */
function figuresOf({ tally, achieved }) {
  const { played, won, bestStreak, bests: { score, seconds, moves } = {} } = tally;
  const earned = Object.entries(achieved).map(([id, { earnedOn }]) => [id, earnedOn ? 1 : 0]);
  const bests = score === undefined ? {} : { score, seconds: -seconds, moves: -moves };
  return { played, won, bestStreak, ...bests, ...Object.fromEntries(earned) };
}

async function restore(device, tab, { file, model }, showsAgain = false) {
  const { entries, facts } = unwrap(await readBackup(file));
  const before = await tab.readSummary();
  if (await succeeds(tab.mergeEntries(entries, showsAgain)))
    takeIn(device.model, model, showsAgain);
  if (await succeeds(tab.mergeFacts(facts)))
    for (const id of model.facts) device.model.facts.add(id);

  const after = await tab.readSummary();
  for (const [name, figure] of Object.entries(figuresOf(before))) {
    expect(figuresOf(after)[name] ?? 0, name).toBeGreaterThanOrEqual(figure);
  }
  // Only a game that was lost after the last one here ends the winning streak.
  if (after.recent.at(-1)?.id === before.recent.at(-1)?.id) {
    expect(after.tally.streak).toBeGreaterThanOrEqual(before.tally.streak);
  }
}

const notes = (tab) => tab.factsOf('note', v.number());

const ACTS = {
  win: (world, device, tab, how) => tab.end(world.happened(device, win, how.game)),
  lose(world, device, tab, how) {
    const result = world.happened(device, loss, how.game);
    world.lost.push({ ...how.game, id: result.id });
    tab.end(result);
  },
  winLostGame(world, device, tab) {
    const game = world.lost.shift();
    if (game) tab.end(world.happened(device, win, game));
  },
  async reset(world, device, tab, { of }) {
    const id = `reset-${world.steps}`;
    if (!(await succeeds(tab.makeReset({ id, at: Date.now(), of })))) return;
    const held = countedIn(device.model, of).filter(
      ({ rules }) => of === 'statistics' || rules.scoring === 'vegas',
    );
    device.model.resets.set(id, { of, hides: new Set(held.map((result) => result.id)) });
  },
  async undoReset(world, device, tab, { pick }) {
    const id = [...device.model.resets.keys()].at(pick % device.model.resets.size);
    if (id && (await succeeds(tab.undoReset(id)))) device.model.resets.delete(id);
  },
  async addFact(world, device, tab) {
    device.model.facts.add(String(world.steps));
    await notes(tab).add(String(world.steps), 1);
  },
  backUp,
  restore: (world, device, tab, { pick }) =>
    world.files.length > 0 &&
    restore(device, tab, world.files[pick % world.files.length], pick > 16),
  setClock: (world, device, tab, { days }) => void (device.clockError = days * DAY_MS),
  failAtWrite: (world, device, tab, { pick }) => void (device.storage.room = pick % 7),
  mend: (world, device) => void (device.storage.room = Infinity),
  killTab: (world, device, tab) => void (device.tabs[device.tabs.indexOf(tab)] = undefined),
};

async function check({ model, own }, tab) {
  const log = toLog((await tab.readLog()).entries);
  const results = resultsIn(log);
  expect(names(results)).toEqual(names([...model.results.values()]));
  const counted = results.filter((result) => counts(result, 'statistics'));
  expect(names(counted)).toEqual(names(countedIn(model, 'statistics')));
  const inOrder = results.map(nameOf);
  expect(inOrder.filter((name) => own.includes(name))).toEqual(
    own.filter((name) => inOrder.includes(name)),
  );
  const summary = await tab.readSummary();
  expect(summary).toEqual(summarise(log));
  const vegas = countedIn(model, 'bank').filter(({ rules }) => rules.scoring === 'vegas');
  expect(summary.bank ?? 0).toBe(vegas.reduce((bank, { score }) => bank + score, 0));
  expect(new Set((await notes(tab).all()).keys())).toEqual(model.facts);
  return log;
}

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS), 'win', 'win', 'lose', 'backUp', 'restore', 'mend'),
  device: fc.nat(DEVICES - 1),
  tab: fc.nat(TABS - 1),
  game: fc.record({
    deal: fc.integer({ min: 1, max: 5 }),
    isVegas: fc.boolean(),
    seconds: fc.integer({ min: 100, max: 300 }),
  }),
  of: fc.constantFrom('statistics', 'bank'),
  days: fc.constantFrom(0, 365, -365, -1, 3650),
  pick: fc.nat(20),
});

async function live(steps) {
  const world = new World();
  for (const how of steps) {
    const [device, tab] = await world.at(how.device, how.tab);
    await ACTS[how.act](world, device, tab, how);
    await tab.saver.settled;
    await check(device, tab);
  }

  const everyDevice = async (work) => {
    const outcomes = [];
    for (let index = 0; index < DEVICES; index++)
      outcomes.push(await work(...(await world.at(index, 0))));
    return outcomes;
  };
  await everyDevice((device, tab) => backUp(world, device, tab));
  const latest = world.files.slice(-DEVICES);
  const [first, ...others] = await everyDevice(async (device, tab) => {
    device.storage.room = Infinity;
    for (const file of latest.reverse()) await restore(device, tab, file);
    expect([tab.unsavedResults(), tab.unsavedFacts()]).toEqual([[], []]);
    return check(device, tab);
  });
  for (const log of others) expect(names(resultsIn(log))).toEqual(names(resultsIn(first)));
  vi.clearAllTimers();
}

test(
  'no history loses, doubles or reorders a result, and no restore lowers a figure',
  () =>
    fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 45 }), live), {
      seed: 14,
      numRuns: 12 * SCALE,
    }),
  60_000 * SCALE,
);
