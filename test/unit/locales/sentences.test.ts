import { beforeAll, expect, test, vi } from 'vitest';
import { parseCard } from '../../../src/engine/cards.ts';
import { describeRefusal } from '../../../src/features/speech/words.ts';
import { describeReason } from '../../../src/text/hints.ts';
import { useLanguage } from '../../../src/text/locale.ts';
import { describeMeasure } from '../../../src/text/records.ts';
import { board, DEAL_1 } from '../../support/boards.ts';

beforeAll(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: ['en-US'] });
});

test.each([
  ['en', 'Move the queen of hearts to make way for the ace of clubs.'],
  ['es', 'Mueve la reina de corazones para poder jugar el as de tréboles.'],
  ['de', 'Verschiebe die Herz-Dame, um Platz für das Kreuz-Ass zu schaffen.'],
  ['fr', 'Déplacez la dame de cœur pour pouvoir jouer l’as de trèfle.'],
  ['ja', 'ハートのクイーンを動かすと、クラブのエースを動かせます。'],
])('in %s, each card in a sentence has its own article', async (language, sentence) => {
  await useLanguage(language);
  const [card, aim] = ['QH', 'AC'].map(parseCard);
  expect(describeReason({ kind: 'rearrange', card, aim })).toBe(sentence);
});

test('a translation can put values in another order', async () => {
  await useLanguage('de');
  expect(describeRefusal(board(DEAL_1), { card: parseCard('7S'), pile: 'column-3' })).toBe(
    'Spalte 3 nimmt die Pik-7 nicht an.',
  );
});

test.each([
  ['en', ['0 points', '1 point', '12,345 points']],
  ['de', ['0 Punkte', '1 Punkt', '12.345 Punkte']],
  ['fr', ['0 point', '1 point', '12\u202f345 points']],
  ['ja', ['0点', '1点', '12,345点']],
])('numbers and plurals follow %s', async (language, expected) => {
  await useLanguage(language);
  expect([0, 1, 12_345].map((score) => describeMeasure('score', { score }))).toEqual(expected);
});
