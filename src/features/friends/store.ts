// The challenges that were received, those that both players have played, and what was watched.
import * as v from 'valibot';
import type { CheckedLink } from '../../engine/link.ts';
import { parseShortLink } from '../../engine/short-link.ts';
import { OUTCOMES, type Match } from './challenges.ts';
import { factsOf } from '../../storage/facts.ts';
import { ChallengeSchema, DateSchema, DealSchema } from '../../storage/format.ts';

const ReceivedSchema = v.object({
  key: v.string(),
  /** In the short form, whichever form it came in. */
  link: v.string(),
  deal: DealSchema,
  challenge: ChallengeSchema,
  date: DateSchema,
  at: v.number(),
});

export type Received = Readonly<v.InferOutput<typeof ReceivedSchema>>;

/** Its ids are random, so that a challenge that was removed can be received again. */
export const received = factsOf('challenge', ReceivedSchema);

/** By the id under which the challenge was received. */
const removed = factsOf('challenge-removed', v.literal(true));

/** By the challenge's key, to which an answer that came in adds its name. The first one stands. */
export const matches = factsOf<Match>(
  'challenge-played',
  v.object({
    link: v.string(),
    isMyAnswer: v.boolean(),
    outcome: v.picklist(OUTCOMES),
    name: v.string(),
    deal: DealSchema,
    date: DateSchema,
    at: v.number(),
  }),
);

/** The challenges that are neither played nor removed, each once, the newest first. */
export async function readWaiting(): Promise<Received[]> {
  const all = await received.all();
  if (all.size === 0) return [];
  const [gone, played] = await Promise.all([removed.all(), matches.all()]);
  const waiting = [...all].filter(([id, { key }]) => !gone.has(id) && !played.has(key));
  const byKey = new Map(waiting.map(([, each]) => [each.key, each]));
  return [...byKey.values()].sort((a, b) => b.at - a.at);
}

export async function removeWaiting(key: string): Promise<void> {
  for (const [id, each] of await received.all()) if (each.key === key) await removed.add(id, true);
}

/** There is none if what was stored is damaged. */
export function readKeptLink({ link }: Received | Match): CheckedLink | undefined {
  const read = parseShortLink(link.replace('play=', ''));
  return read.ok ? read.value : undefined;
}
