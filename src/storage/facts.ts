import * as v from 'valibot';
import { Backlog } from './backlog.ts';
import { tellChange } from './changes.ts';
import { database, get, getAll, getKeys } from './database.ts';
import { IdSchema } from './format.ts';

export const FactSchema = v.object({ kind: IdSchema, id: IdSchema, value: v.unknown() });

/** Something that happened and is worth keeping, other than a result. Its value is JSON. */
export type Fact = Readonly<v.InferOutput<typeof FactSchema>>;

/** The facts of one kind. Nothing here rejects: without storage, the unsaved facts are all. */
export interface Facts<Value> {
  /** Does nothing if the id is taken. The fact can be read at once. */
  add(id: string, value: Value): Promise<void>;
  get(id: string): Promise<Value | undefined>;
  /** By id, in no set order. With a `prefix`, only those whose ids start so are read. */
  all(prefix?: string): Promise<Map<string, Value>>;
  /** In no set order. No value is read, and no more than `most` of the stored ids. */
  ids(most?: number): Promise<string[]>;
}

const transact = database('klondike-facts');
const isFact = (value: unknown): value is Fact => v.is(FactSchema, value);
const backlog = new Backlog('fact');

const keyOf = ({ kind, id }: Omit<Fact, 'value'>): string[] => [kind, id];
const nameOf = (fact: Omit<Fact, 'value'>): string => JSON.stringify(keyOf(fact));

export const unsavedFacts = (): Fact[] => [...backlog.read().values()].filter(isFact);

const readStored = async (range?: IDBKeyRange): Promise<Fact[]> =>
  (await transact('readonly', (store) => getAll(store, range))).filter(isFact);

/** The facts of every kind, known or not, with those that are unsaved. */
export async function readAllFacts(): Promise<Fact[]> {
  const facts = [...unsavedFacts(), ...(await readStored())];
  return [...new Map(facts.map((fact) => [nameOf(fact), fact])).values()];
}

function write(
  facts: readonly Fact[],
  replaces: (fact: Fact, stored: Fact) => boolean,
): Promise<unknown> {
  return transact('readwrite', (store) =>
    Promise.all(
      facts.map(async (fact) => {
        const stored = await get(store, keyOf(fact));
        if (!isFact(stored) || replaces(fact, stored)) store.put(fact, keyOf(fact));
      }),
    ),
  );
}

/** Writes the facts that wait, or rejects. */
export async function flushFacts(): Promise<void> {
  const waiting = unsavedFacts();
  if (waiting.length === 0) return;
  await write(waiting, () => false);
  for (const fact of waiting) backlog.delete(nameOf(fact));
}

/** Of two values for one id, the one whose JSON sorts first stands, on every device. */
export async function mergeFacts(facts: readonly Fact[]): Promise<void> {
  await flushFacts();
  await write(facts, (fact, stored) => JSON.stringify(fact.value) < JSON.stringify(stored.value));
  tellChange('records');
}

/** Defines a kind of fact. A value that `schema` refuses is passed over, and is kept. */
export function factsOf<Value>(
  kind: string,
  schema: v.GenericSchema<unknown, Value>,
): Facts<Value> {
  const unsavedOfKind = (): Fact[] => unsavedFacts().filter((fact) => fact.kind === kind);
  async function read(lower: string, upper: string): Promise<Map<string, Value>> {
    const unsaved = unsavedOfKind().filter(({ id }) => id >= lower && id <= upper);
    const stored = await Promise.resolve()
      .then(() => readStored(IDBKeyRange.bound([kind, lower], [kind, upper])))
      .catch(() => []);
    const values = new Map<string, Value>();
    for (const { id, value } of [...unsaved, ...stored]) {
      const parsed = v.safeParse(schema, value);
      if (parsed.success) values.set(id, parsed.output);
    }
    return values;
  }
  return {
    async add(id, value) {
      const name = nameOf({ kind, id });
      if (!backlog.read().has(name)) backlog.set(name, { kind, id, value });
      // The saver hears of the change, tries again and tells the player.
      await flushFacts().catch(() => undefined);
      tellChange('records');
    },
    get: async (id) => (await read(id, id)).get(id),
    all: (prefix = '') => read(prefix, `${prefix}\uffff`),
    async ids(most) {
      const unsaved = unsavedOfKind().map(({ id }) => id);
      const keys = await transact('readonly', (store) =>
        getKeys(store, IDBKeyRange.bound([kind], [kind, []]), most),
      ).catch(() => []);
      return [...new Set([...unsaved, ...keys.map((key) => (key as string[])[1])])];
    },
  };
}
