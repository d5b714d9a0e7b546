// How a backup's log joins a device's. It only adds: what the device shows, it goes on showing.
import { ACHIEVEMENT_IDS } from './achievements.ts';
import { counts, hiddenBy, resetsIn, resultsIn, standing, toLog, type Log } from './log.ts';
import { isResult, nameOf, RESETS, type Entry, type Reset, type Result } from './result.ts';
import { counted, NO_GAMES, tallyAfter } from './statistics.ts';
import { summarise } from './summary.ts';

/** The results that a device lacks: those of new games, and wins of games that it has as lost. */
export function newResults(present: readonly Entry[], incoming: readonly Entry[]): Result[] {
  const kinds = new Map(standing(present).map(({ id, kind }) => [id, kind]));
  return standing(incoming).filter(
    ({ id, kind }) => !kinds.has(id) || (kind === 'win' && kinds.get(id) === 'loss'),
  );
}

/** For each kind of reset, the games that this device hides and the backup shows, by id. */
export function hiddenOnlyHere(
  present: readonly Entry[],
  incoming: readonly Entry[],
): Record<Reset['of'], Set<string>> {
  const theirs = new Map(resultsIn(toLog(incoming)).map((result) => [result.id, result]));
  const ids = { statistics: new Set<string>(), bank: new Set<string>() };
  for (const { id, hiddenFrom } of resultsIn(toLog(present))) {
    const other = theirs.get(id);
    for (const of of hiddenFrom) if (other && counts(other, of)) ids[of].add(id);
  }
  return ids;
}

/** A game that is new here is hidden as the backup hid it. Any other stays as this device has it. */
function resetsAfter(
  present: readonly Entry[],
  incoming: readonly Entry[],
  added: readonly Result[],
  showsAgain: boolean,
): Reset[] {
  const lost = new Map(standing(present).map((result) => [result.id, nameOf(result)]));
  const winOf = new Map(added.map((result) => [lost.get(result.id), nameOf(result)]));
  const resets = new Map(
    resetsIn(present).map((reset) => [
      reset.id,
      { ...reset, hides: reset.hides.map((name) => winOf.get(name) ?? name) },
    ]),
  );
  const fresh = new Set(added.filter(({ id }) => !lost.has(id)).map(nameOf));
  const hidden = RESETS.map((of) => hiddenBy([...resets.values()], of));
  for (const reset of resetsIn(incoming)) {
    const isNamed = hidden[RESETS.indexOf(reset.of)];
    const hides = reset.hides.filter((name) => fresh.has(name) && !isNamed.has(name));
    const own = resets.get(reset.id) ?? { ...reset, hides: [] };
    resets.set(reset.id, { ...own, hides: [...own.hides, ...hides] });
  }
  const shown = showsAgain ? hiddenOnlyHere(present, incoming) : undefined;
  const ids = new Map(standing([...present, ...added]).map((each) => [nameOf(each), each.id]));
  function staysHidden({ of }: Reset, name: string): boolean {
    const id = ids.get(name);
    return id !== undefined && !shown?.[of].has(id);
  }
  return [...resets.values()]
    .map((reset) => ({ ...reset, hides: reset.hides.filter((name) => staysHidden(reset, name)) }))
    .filter(({ hides }) => hides.length > 0);
}

/** The winning streak after each game that the statistics count, by id. */
function streaksIn(log: Log): [id: string, streak: number][] {
  let tally = NO_GAMES;
  return counted(log, {}).map((result) => [result.id, (tally = tallyAfter(tally, result)).streak]);
}

type Marks = Pick<Result, 'first' | 'inRow' | 'earned'>;

/** Results that fall in between a device's own take no record, streak or achievement from them. */
function marksThatKeep(before: Log, after: Log): Map<string, Marks> {
  const marks = new Map<string, Marks>();
  const mark = (id: string, more: Marks): unknown => marks.set(id, { ...marks.get(id), ...more });
  const ours = resultsIn(before);

  const replays = new Set(resultsIn(after).flatMap(({ id, replay }) => (replay ? [id] : [])));
  for (const { id, kind, replay } of ours) {
    if (kind === 'win' && !replay && replays.has(id)) mark(id, { first: true });
  }

  const [streaks, later] = [streaksIn(before), new Map(streaksIn(after))];
  for (const [index, [id, inRow]] of streaks.entries()) {
    const endsRun = !streaks[index + 1]?.[1];
    if (endsRun && inRow > (later.get(id) ?? 0)) mark(id, { inRow });
  }

  const [had, has] = [summarise(before).achieved, summarise(after).achieved];
  for (const achievement of ACHIEVEMENT_IDS.filter((id) => !has[id]?.earnedOn)) {
    const earner = ours.findLast(({ date }) => date === had[achievement]?.earnedOn);
    const earned = earner && (marks.get(earner.id)?.earned ?? earner.earned ?? []);
    if (earner && earned) mark(earner.id, { earned: [...earned, achievement] });
  }
  return marks;
}

/** A device's entries with a backup's. With `showsAgain`, the games that the backup shows count. */
export function merged(
  present: readonly Entry[],
  incoming: readonly Entry[],
  showsAgain = false,
): Entry[] {
  const added = newResults(present, incoming);
  const results = standing([...present.filter(isResult), ...added]);
  const resets = resetsAfter(present, incoming, added, showsAgain);
  const marks = marksThatKeep(toLog(present), toLog([...results, ...resets]));
  const marked = results.map((each) =>
    marks.has(each.id) ? { ...each, ...marks.get(each.id) } : each,
  );
  return [...marked, ...resets];
}
