// The length of short links for real wins, and how the time to read text grows with its length.
import { deal } from '../../src/engine/deal.ts';
import { makeSharedLink } from '../../src/engine/link.ts';
import { isWon } from '../../src/engine/position.ts';
import { firstStep, movesTo } from '../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { makeShortLink } from '../../src/engine/short-link.ts';
import { readDeal } from '../../src/formats/read-deal.ts';
import { playAsBeginner } from '../../test/support/beginner.ts';
import { playAsCasual } from '../../test/support/casual.ts';
import { playFairly } from '../../src/solver/fair/hint.ts';

const WINS = Number(process.env.WINS ?? 20);
const PLAYERS = {
  'fair hints': (step) => playFairly(step).end,
  casual: playAsCasual,
  beginner: playAsBeginner,
};

const spread = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]}, ${sorted.at(-1)}`;
};

function linkLengths(draw, player) {
  const rules = { ...DEFAULT_RULES, draw };
  const links = [];
  for (let start = 1; links.length < WINS; start++) {
    const end = PLAYERS[player](firstStep(deal(start, rules)), start);
    const record = { start, rules, moves: movesTo(end) };
    if (isWon(end.position)) links.push({ record, name: 'Margaret', seconds: 400, unaided: true });
  }
  const answers = {
    name: 'Benjamin',
    seconds: 400,
    unaided: true,
    moves: 140,
    score: 2400,
    mark: 1,
  };
  return {
    draw,
    player,
    moves: spread(links.map(({ record }) => record.moves.length)),
    long: spread(links.map((link) => `#${makeSharedLink(link)}`.length)),
    short: spread(links.map((link) => `#${makeShortLink(link)}`.length)),
    answer: spread(links.map((link) => `#${makeShortLink({ ...link, answers })}`.length)),
  };
}

const STARTS = ['', 'deal=1', '#play=1', 'Talon: AS\n', 'GreenFelt ', '{"tableau piles":['];
const PARTS = [
  ...'1 #<>[]{"*&%.:?\n\t-/a',
  ...['1 ', '1,', '111 ', '1\n', '1x', ' 1.', 'AS', 'AS ', 'AS\n', '> ', ':\n', '<AS', '&amp;'],
  ...['amp;', 'deal=', 'talon ', 'Talon:\n', '"stock":[', '?game=', 'ms ', '\u0301\u0323'],
  ...['#s ', '/#', '#play=1', '#deal=1 ', '#start&', 'Solitaire ', 'a.', 'A', '==>', '0:\n'],
];
const [SMALL, LARGE] = [16_000, 64_000];

function readingMs(start, part, bytes) {
  const text = start + part.repeat(bytes / Buffer.byteLength(part));
  const times = [1, 2].map(() => {
    const before = process.cpuUsage();
    readDeal(text, DEFAULT_RULES);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

if (WINS > 0) {
  console.log(`Characters that a link adds to the address: median and most of ${WINS} wins`);
  console.table([1, 3].flatMap((draw) => Object.keys(PLAYERS).map((by) => linkLengths(draw, by))));
}

console.log('The slowest texts of 64 kB. Against 16 kB, linear time is 4 times, and quadratic 16.');
const readings = STARTS.flatMap((start) =>
  PARTS.map((part) => ({ start, part, ms: Math.round(readingMs(start, part, LARGE)) })),
);
console.table(
  readings
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 8)
    .map((row) => ({
      ...row,
      times: +(row.ms / readingMs(row.start, row.part, SMALL)).toFixed(1),
    })),
);
