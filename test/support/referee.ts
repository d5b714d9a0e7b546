// The rules once more, on card codes, sharing no code with the engine. It takes board text.

const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
const isRed = (card) => 'HD'.includes(card[1]);
const FIXED = 'SHCD';

function setUp(text, rules) {
  const lines = text.split('\n').map((line) => line.split(' '));
  const after = (label) => lines.find(([first]) => first === label)?.slice(1) ?? [];
  const built = after('Foundations:')
    .map(([suit, , top]) => [...'A23456789TJQK'.slice(0, rank(top))].map((each) => each + suit))
    .filter((cards) => cards.length > 0);
  return {
    stock: after('Talon:'),
    waste: after('Waste:'),
    foundations: [...FIXED].map(
      (suit, slot) =>
        (rules.foundations === 'fixed' ? built.find(([ace]) => ace[1] === suit) : built[slot]) ??
        [],
    ),
    columns: lines.slice(-7).map((cards) => cards.filter((card) => card !== ':')),
  };
}

/** The cards, as `cardsOf` gives them, and the score without its bonus. It throws at an illegal move. */
export function referee(text, rules, moves) {
  const { stock, waste, foundations, columns } = setUp(text, rules);
  const isVegas = rules.scoring === 'vegas';
  let [score, pass] = [isVegas ? -52 : 0, 1];
  const add = (standard, vegas = 0) =>
    (score = isVegas ? score + vegas : Math.max(score + standard, 0));

  function turn() {
    if (stock.length > 0) return waste.push(...stock.splice(0, rules.draw));
    if (waste.length === 0 || pass++ === rules.passes) return false;
    add(rules.draw === 1 ? -100 : -20);
    return stock.push(...waste.splice(0));
  }

  function fits(card, pile) {
    const top = pile.at(-1);
    if (columns.includes(pile))
      return top ? rank(top) === rank(card) + 1 && isRed(top) !== isRed(card) : rank(card) === 13;
    if (top) return top[1] === card[1] && rank(top) === rank(card) - 1;
    const isItsPlace = rules.foundations === 'any' || FIXED[foundations.indexOf(pile)] === card[1];
    return rank(card) === 1 && isItsPlace;
  }

  function shift([card, place]) {
    const from = [waste, ...foundations, ...columns].find((pile) => pile.includes(card));
    const named = place[0] === 'f' ? foundations[place[1] - 1] : columns[place - 1];
    const to = named ?? foundations.find((pile) => pile !== from && fits(card, pile));
    if (!from || !to || from === to || !fits(card, to)) return false;
    if (from.at(-1) !== card && !(columns.includes(from) && columns.includes(to))) return false;
    to.push(...from.splice(from.indexOf(card)));
    const [wasUp, isUp] = [from, to].map((pile) => foundations.includes(pile));
    if (wasUp !== isUp) add(isUp ? 10 : -15, isUp ? 5 : -5);
    else if (from === waste) add(5);
    if (from.at(-1)?.startsWith('<')) {
      from.push(from.pop().slice(1, 3));
      add(5);
    }
    return true;
  }

  for (const move of moves) {
    if (!(move === 's' ? turn() : shift(move.split('-')))) throw new Error(`${move} is illegal`);
  }
  const piles = [
    ['stock', stock.map(() => '?')],
    ['waste', waste],
    ...foundations.map((cards, slot) => [`foundation-${slot + 1}`, cards]),
    ...columns.map((cards, slot) => [`column-${slot + 1}`, cards]),
  ];
  const shown = piles.map(([name, cards]) => [name, cards.join(' ').replace(/<..>/g, '?')]);
  return { cards: Object.fromEntries(shown), score };
}
