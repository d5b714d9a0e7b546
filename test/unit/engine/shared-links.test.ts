// Every kind of link that the app shares, as chat and mail pass it on.
import { describe, expect, it } from 'vitest';
import { makeLink, makeSharedLink, withEndMarks } from '../../../src/engine/link.ts';
import { parseOpening } from '../../../src/engine/opening.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { recordOf, unwrap } from '../../support/data.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { read } from '../formats/samples.ts';

const SITE = 'https://example.org/cards/';
const deal = { record: recordOf('deal=1234&draw=3&passes=3') };
const after = (count) =>
  recordOf(`${WON_GAME.link}&moves=${WON_GAME.moves.slice(0, count).join('.')}`);
const win = { record: after(Infinity), name: 'Zoë', seconds: 184 };

/** Each with the plain link that opens the same. */
const SHARED = {
  'a deal': [makeSharedLink(deal), makeLink(deal)],
  'a position': [makeSharedLink({ record: after(60) }), makeLink({ record: after(60) })],
  'a practice win': [makeSharedLink(win), makeLink(win)],
  'a puzzle': [withEndMarks('puzzle=123'), 'puzzle=123'],
  'a challenge': [makeShortLink(win)],
  'an answer': [makeShortLink({ ...win, answers: { name: 'Al', moves: 131, score: 208 } })],
};

/** Steps are long chains, which are slow to compare. */
function opened(text) {
  const { step, link, ...rest } = unwrap(read(text));
  const { position, count } = step ?? link?.end ?? {};
  return { ...rest, ...link, end: undefined, position, count };
}

const AROUND = [
  (link) => `\`${link}\``,
  (link) => `_${link}_`,
  (link) => `__${link}__!`,
  (link) => `||${link}||`,
  (link) => `~~*${link}*~~`,
  (link) => `これ${link}やってみて！ 3回`,
  (link) => `「${link}」`,
  (link) => `${link}🎉`,
  (link) => `${link}1️⃣™`,
  (link) => `${link} #solitaire #daily #s`,
  (link) => `[${link.slice(8, SITE.length + 9)}…](${link})`,
  (link) => `${link.slice(8, SITE.length + 3)}... ${link}`,
  (link) => `<a href="${link}">${link.slice(0, SITE.length + 9)}…</a>`,
];

it('names the deal and all its rules', () => {
  expect(makeSharedLink(deal)).toBe(
    'start&deal=1234&draw=3&scoring=standard&passes=3&foundations=any&end',
  );
});

describe.each(Object.keys(SHARED))('a link to %s', (name) => {
  const [shared, plain = shared] = SHARED[name];
  const whole = opened(`#${plain}`);

  it('is known to be cut, wherever it is cut', () => {
    for (let length = 0; length < shared.length; length++) {
      const cut = `#${shared.slice(0, length)}`;
      const outcomes = [
        parseOpening(cut, DEFAULT_RULES),
        read(SITE + cut),
        read(`Try deal 7! ${SITE}${cut}… Have 1 go`),
        read(`${SITE}${cut}\n\nSent at 12 from my phone #daily`),
      ];
      expect([cut, outcomes.map(({ problem }) => problem?.cause)]).toEqual([
        cut,
        outcomes.map(() => 'cut-off'),
      ]);
    }
  });

  it.each(AROUND)('opens in markup, before other scripts and beside its label (%#)', (write) => {
    for (const link of [shared, plain]) expect(opened(write(`${SITE}#${link}`))).toEqual(whole);
  });

  it('opens when mail has wrapped and quoted it at any width', () => {
    for (let width = 20; width < 80; width += 3) {
      const lines = `${SITE}#${shared}`.match(new RegExp(`.{1,${width}}`, 'g'));
      expect(opened(`Al wrote:\r\n> ${lines.join('\r\n> ')}\r\n> See you at 5`)).toEqual(whole);
    }
  });
});

it('says that a link shortened in its middle is cut', () => {
  expect(read('#start&deal=1&moves=s.s…s.s&end').problem.cause).toBe('cut-off');
});

it.each([
  '#deal=22',
  '_deal=22_',
  '`22`',
  '22番',
  '#deal=22&name=Zoë😀&draw=1',
  '#start=1&deal=22',
  '# Deal 22',
  '#deal=22 from https://example.org/#/news',
])('opens %s, which has no marks', (text) => expect(opened(text).start).toBe(22));
