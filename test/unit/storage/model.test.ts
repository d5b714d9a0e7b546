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
  results: new Map(),
  resets: new Map(),
  undone: new Set(),
  facts: new Set(),
});

const union = (a, b) => ({
  results: new Map([...a.results, ...b.results]),
  resets: new Map([...a.resets, ...b.resets]),
  undone: new Set([...a.undone, ...b.undone]),
  facts: new Set([...a.facts, ...b.facts]),
});

const standingIn = ({ results }) =>
  [...results.values()].filter(({ kind, id }) => kind === 'win' || !results.has(`win ${id}`));

function countedIn(model, of) {
  const resets = [...model.resets].filter(
    ([id, reset]) => reset.of === of && !model.undone.has(id),
  );
  return standingIn(model).filter((one) => !resets.some(([, { held }]) => held.has(nameOf(one))));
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
    device.model.results.set(nameOf(result), result);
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
  world.files.push({ file, model: union(device.model, emptyModel()) });
}

async function restore(device, tab, { file, model }) {
  const { entries, facts } = unwrap(await readBackup(file));
  if (await succeeds(tab.mergeEntries(entries))) {
    device.model = union(device.model, { ...model, facts: [] });
  }
  if (await succeeds(tab.mergeFacts(facts))) {
    device.model = union(device.model, { ...emptyModel(), facts: model.facts });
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
  async winInOldTab(world, device, tab, how) {
    if (device.storage.room < Infinity || tab.unsavedResults().length > 0) return;
    await device.storage.logInOldTab(world.happened(device, win, how.game));
  },
  async reset(world, device, tab, { of }) {
    const id = `reset-${world.steps}`;
    if (!(await succeeds(tab.makeReset({ id, at: Date.now(), of })))) return;
    device.model.resets.set(id, { of, held: new Set(standingIn(device.model).map(nameOf)) });
  },
  async undoReset(world, device, tab, { pick }) {
    const id = [...device.model.resets.keys()].at(pick % device.model.resets.size);
    if (id && (await succeeds(tab.undoReset(id)))) device.model.undone.add(id);
  },
  async addFact(world, device, tab) {
    device.model.facts.add(String(world.steps));
    await notes(tab).add(String(world.steps), 1);
  },
  backUp,
  restore: (world, device, tab, { pick }) =>
    world.files.length > 0 && restore(device, tab, world.files[pick % world.files.length]),
  setClock: (world, device, tab, { days }) => void (device.clockError = days * DAY_MS),
  failAtWrite: (world, device, tab, { pick }) => void (device.storage.room = pick % 7),
  mend: (world, device) => void (device.storage.room = Infinity),
  killTab: (world, device, tab) => void (device.tabs[device.tabs.indexOf(tab)] = undefined),
};

async function check({ model, own }, tab) {
  const log = toLog((await tab.readLog()).entries);
  const results = resultsIn(log);
  expect(names(results)).toEqual(names(standingIn(model)));
  const counted = results.filter((result) => counts(result, 'statistics'));
  expect(names(counted)).toEqual(names(countedIn(model, 'statistics')));
  const inOrder = results.map(nameOf);
  expect(inOrder.filter((name) => own.includes(name))).toEqual(
    own.filter((name) => inOrder.includes(name)),
  );
  const summary = await tab.readSummary();
  expect(summary).toEqual(summarise(log));
  const vegas = countedIn(model, 'bank').filter(({ rules }) => rules.scoring === 'vegas');
  expect(summary.bank).toBe(vegas.reduce((bank, { score }) => bank + score, 0));
  expect(new Set((await notes(tab).all()).keys())).toEqual(model.facts);
  return log;
}

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS), 'win', 'lose', 'restore', 'mend'),
  device: fc.nat(DEVICES - 1),
  tab: fc.nat(TABS - 1),
  game: fc.record({ deal: fc.integer({ min: 1, max: 5 }), isVegas: fc.boolean() }),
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
  for (const log of others) expect(log).toEqual(first);
  vi.clearAllTimers();
}

test(
  'no history loses, doubles or reorders a result, and devices agree once they exchange backups',
  () =>
    fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 45 }), live), {
      seed: 14,
      numRuns: 12 * SCALE,
    }),
  60_000 * SCALE,
);
