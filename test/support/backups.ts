import { deepStrictEqual } from 'node:assert';

const byId = (list) => new Map(list.map((each) => [each.id, each]));

/** These change their form from one version to the next. */
const REWRITTEN = ['version', 'practice', 'daily', 'puzzle', 'guided', 'tryout', 'revision'];

function expectFields(now, was, skipped) {
  for (const [key, value] of Object.entries(was)) {
    if (!skipped.includes(key)) deepStrictEqual({ [key]: now?.[key] }, { [key]: value });
  }
}

/** Checks that a backup which was saved today has all that an earlier one held, resets aside. */
export function expectWhole(now, was) {
  expectFields(now.settings, was.settings, ['version']);
  deepStrictEqual(byId(now.photos), byId(was.photos));
  for (const { moreAids = [], ...game } of was.games) {
    expectFields(
      byId(now.games).get(game.id),
      { ...game, aids: [...game.aids, ...moreAids] },
      REWRITTEN,
    );
  }
  for (const result of was.results.filter(({ kind }) => kind !== 'reset')) {
    expectFields(byId(now.results).get(result.id), result, ['version']);
  }
  for (const fact of was.facts ?? []) {
    deepStrictEqual(
      now.facts.find(({ kind, id }) => kind === fact.kind && id === fact.id),
      fact,
    );
  }
}
