import * as v from 'valibot';
import { isLocalDate, type LocalDate } from '../../engine/dates.ts';
import { factsOf } from '../../storage/facts.ts';
import { DealSchema, RulesSchema } from '../../storage/format.ts';
import { entryId, keyOf, pileOf, toDrop, tryId, type Entry, type Outcome } from './pile.ts';

/** A game as far as the move that lost it, or to where the player stopped. */
const PositionSchema = v.object({
  start: v.union([DealSchema, v.string()]),
  rules: RulesSchema,
  moves: v.string(),
  isOpen: v.boolean(),
});
export type Kept = v.InferOutput<typeof PositionSchema>;

export const positions = factsOf('practice', PositionSchema);
const tries = factsOf('practised', v.literal(true));

export async function readPile(): Promise<Entry[]> {
  const [ids, tryIds] = await Promise.all([positions.ids(), tries.ids()]);
  return pileOf(
    ids.filter((id) => isLocalDate(id.slice(0, 10))),
    tryIds.filter((id) => isLocalDate(id.split(' ')[1] ?? '')),
  );
}

export const noteTry = (id: string, today: LocalDate, outcome: Outcome): Promise<void> =>
  tries.add(tryId(id, today, outcome), true);

/** A position that is in the pile already stays as it is. */
export async function addToPile(key: string, kept: Kept, today: LocalDate): Promise<void> {
  const pile = await readPile();
  if (pile.some(({ id }) => keyOf(id) === key)) return;
  const dropped = toDrop(pile);
  if (dropped) await noteTry(dropped.id, today, 'dropped');
  await positions.add(entryId(today, key), kept);
}
