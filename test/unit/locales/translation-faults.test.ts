import { expect, test } from 'vitest';
import { translationFaults } from '../../../tools/generate/locales/translation-faults.ts';

const [card, pile] = ['${card}', '${pile}'].map((untranslatable, index) => ({
  untranslatable,
  index,
}));
const move = (...contents) => ({ name: 'move', contents });
const SOURCE = move(card, ' to ', pile);

test('a translation may put its placeholders in any order', () => {
  expect(translationFaults([SOURCE], [move(pile, ' nimmt ', card)])).toEqual([]);
});

test.each([
  ['missing', [], 'is not translated'],
  ['blank', [move(' ')], 'is not translated'],
  ['short of a placeholder', [move(card, ' auf')], 'does not have each of its placeholders once'],
  ['one placeholder twice', [move(card, ' ', card)], 'does not have each of its placeholders once'],
])('a translation that is %s is a fault', (_, translations, fault) => {
  expect(translationFaults([SOURCE], translations)).toEqual([
    `move ${fault}: \${card} to \${pile}`,
  ]);
});

test('a translation of a message that has gone is a fault', () => {
  expect(translationFaults([], [move('Zug')])).toEqual(['move is no longer used: Zug']);
});

test.each(['<b>', '${card}${pile}'])('a message cannot hold %s', (untranslatable) => {
  const message = move({ untranslatable, index: 0 });
  expect(translationFaults([message], [message])).toEqual([
    expect.stringContaining('must be text'),
  ]);
});
