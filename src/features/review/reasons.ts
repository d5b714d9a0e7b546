// Why a moment mattered, by card. Each sentence is whole, so that it can be translated.
import { msg, str } from '@lit/localize';
import { DECK, type Card } from '../../engine/cards.ts';
import { cardIn, play, TURN, type Move } from '../../engine/moves.ts';
import { isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { after } from '../../solver/advice/short-lines.ts';
import type { Lesson, Moment } from '../../solver/coach/moment.ts';
import { cardInSentence } from '../../text/cards.ts';
import { nameMove } from '../../text/verdicts.ts';

const nameOf = (card: Card | undefined): string => (card === undefined ? '' : cardInSentence(card));

/** The cards that some words name, in any language. */
export const cardsIn = (text: string): Card[] =>
  DECK.filter((card) => text.includes(cardInSentence(card)));

/** A move that was made, in words that cannot be taken for advice. */
export function describePlayed(position: Position, move: Move): string {
  const effect = play(position, move)?.effect;
  if (effect?.kind !== 'card')
    return effect?.kind === 'turn'
      ? msg('You turned the stock.')
      : msg('You went through the stock again.');
  const card = nameOf(effect.card);
  if (isFoundation(effect.to)) return msg(str`You sent the ${card} up.`);
  const onto = nameOf(pileOf(position, effect.to).up.at(-1));
  return onto
    ? msg(str`You put the ${card} on the ${onto}.`)
    : msg(str`You put the ${card} in the empty column.`);
}

/** Whether a move puts its card straight on another. */
function covers(position: Position, move: Move, card: Card): boolean {
  const effect = play(position, move)?.effect;
  return effect?.kind === 'card' && pileOf(position, effect.to).up.at(-1) === card;
}

export function describeHarm(position: Position, played: Move, lesson: Lesson): string {
  const { kind, harm = 'place', card: harmed } = lesson;
  const [card, other] = [cardIn(played), harmed].map(nameOf);
  const cost = {
    place: msg(str`The ${card} took the place that the ${other} needed.`),
    column: msg(str`The ${card} took the empty column that the ${other} needed.`),
    up: covers(position, played, harmed)
      ? msg(str`With the ${card} on it, the ${other} could not go up.`)
      : msg(str`The ${card} took the place that was needed to clear the ${other}.`),
    down: msg(str`With the ${card} up, the ${other} could not come back down.`),
    parent: msg(str`The ${card} went up while the ${other} still needed it.`),
    order: msg(
      str`Taking the ${card} changed which cards the stock turns up, and put the ${other} out of reach.`,
    ),
    pass: msg(str`Turning the stock buried the ${other}.`),
  }[harm];
  return kind === 'no-king' ? `${msg('No King needed that column yet.')} ${cost}` : cost;
}

/** What the harmed card gains, if it is played at once. */
function describeInstead(position: Position, played: Move, lesson: Lesson): string {
  const { kind, harm, payoff } = lesson;
  const [card, other] = [lesson.card, payoff.card].map(nameOf);
  if (kind === 'smaller-pile') {
    const [more, fewer] = [lesson.card, cardIn(played)].map(
      (head) => position.columns.find(({ up }) => up[0] === head)?.down.length,
    );
    return msg(str`Moving the ${card} instead digs into ${more} hidden cards, not just ${fewer}.`);
  }
  if (payoff.kind === 'fills')
    return msg(str`Moving the ${card} instead empties a column for your ${other}.`);
  if (card !== other && harm === 'up' && payoff.kind === 'uncovers')
    return msg(str`Sending the ${card} up first frees the ${other}, and that uncovers a card.`);
  if (card !== other && harm === 'down')
    return msg(str`Bringing the ${card} down instead makes way for the ${other}.`);
  if (card !== other) {
    return payoff.kind === 'uncovers'
      ? msg(str`Playing the ${card} instead frees the ${other}, and that uncovers a card.`)
      : msg(str`Playing the ${card} instead makes way for the ${other}.`);
  }
  return {
    uncovers: msg(str`Moving the ${card} instead uncovers a card.`),
    empties: msg(str`Moving the ${card} instead empties a column.`),
    plays: msg(str`Play the ${card} while you can.`),
    'sends-up': msg(str`Send the ${card} up first.`),
  }[payoff.kind];
}

/** What the harmed card gains in the end, if the other is left alone. */
function describeLater({ card: harmed, payoff }: Lesson): string {
  const [card, other] = [harmed, payoff.card].map(nameOf);
  if (payoff.kind === 'fills')
    return msg(str`Later the ${card} empties a column for your ${other}.`);
  if (card !== other) {
    return payoff.kind === 'uncovers'
      ? msg(str`Later the ${card} frees the ${other}, and that uncovers a card.`)
      : msg(str`Later the ${card} makes way for the ${other}.`);
  }
  return {
    uncovers: msg(str`Later the ${card} can move, and that uncovers a card.`),
    empties: msg(str`Later the ${card} can move, and that empties a column.`),
    plays: msg(str`Later the ${card} can come out of the waste.`),
    'sends-up': msg(str`Later the ${card} can go up.`),
  }[payoff.kind];
}

function describeLesson(position: Position, played: Move, lesson: Lesson): string {
  const [harm, card] = [describeHarm(position, played, lesson), nameOf(cardIn(played))];
  return lesson.isNow || played === TURN
    ? `${harm} ${describeInstead(position, played, lesson)}`
    : `${harm} ${msg(str`Leave the ${card} for now.`)} ${describeLater(lesson)}`;
}

/** The first card move of a way on, which is the one that the player did not think of. */
function describeKeyMove(start: Position, { kind, line }: Lesson): string {
  const turns = line.findIndex((move) => move !== TURN);
  const [position, move] = [after(start, line.slice(0, turns)), line[turns]];
  const effect = play(position, move)?.effect;
  if (effect?.kind !== 'card' || kind === 'overlooked') return nameMove(position, move);
  const { up } = pileOf(position, effect.from);
  const [card, under] = [effect.card, up[up.indexOf(effect.card) - 1]].map(nameOf);
  return kind === 'take-down'
    ? msg(str`Bring the ${card} back down from its foundation.`)
    : msg(str`Split the run: move the ${card} off the ${under}, which can then go up.`);
}

function describeWayOn(position: Position, lesson: Lesson): string {
  const { kind, card: last } = lesson.payoff;
  const [move, card] = [describeKeyMove(position, lesson), nameOf(last)];
  if (cardsIn(move).includes(last))
    return kind === 'uncovers' ? `${move} ${msg('That uncovers a card.')}` : move;
  const payoff = {
    uncovers: msg(str`Then the ${card} can move, and that uncovers a card.`),
    fills: msg(str`Then your ${card} gets an empty column.`),
    empties: msg(str`Then the ${card} can move, and that empties a column.`),
    plays: msg(str`Then the ${card} can come out of the waste.`),
    'sends-up': msg(str`Then the ${card} can go up.`),
  }[kind];
  return `${move} ${payoff}`;
}

function describeLosing(moment: Extract<Moment, { kind: 'losing' }>, position: Position): string {
  const { played, lesson, better } = moment;
  // The cause lies in the hidden cards, whatever the sizes of the piles.
  if (lesson?.isNow && lesson.payoff.kind === 'uncovers' && lesson.payoff.card === lesson.card) {
    const card = nameOf(lesson.card);
    const gain = msg(str`Moving the ${card} instead uncovers the cards that lead to a win.`);
    return `${describeHarm(position, played, lesson)} ${gain}`;
  }
  if (lesson) return describeLesson(position, played, lesson);
  const [top, card] = [position.waste.at(-1), cardIn(played)].map(nameOf);
  const advice =
    better === TURN && card ? msg(str`Leave the ${card} for now.`) : nameMove(position, better);
  const cost =
    played === TURN && top
      ? msg(str`Turning the stock buried the ${top}.`)
      : describePlayed(position, played);
  return `${cost} ${msg(str`A way to win: ${advice}`)}`;
}

/**
 * The reason for a moment. `position` is the one before its move. With every card shown, a losing
 * move needs no excuse.
 */
export function describeMoment(moment: Moment, position: Position, isOpen = false): string {
  switch (moment.kind) {
    case 'mistake':
      return describeLesson(position, moment.played, moment.lesson);
    case 'losing': {
      const excuse = moment.isBlind
        ? msg('You could not have known.')
        : msg('This was hard to see.');
      return `${isOpen ? '' : `${excuse} `}${describeLosing(moment, position)}`;
    }
    case 'missed':
      return describeWayOn(position, moment.lesson);
    case 'good': {
      const [card, other] = [cardIn(moment.tempting), moment.card].map(nameOf);
      return cardIn(moment.played) === moment.card
        ? msg(str`You played the ${other} before the ${card} could block it.`)
        : msg(str`You left the ${card} alone, which kept the way open for the ${other}.`);
    }
    case 'luck':
      return msg(str`You uncovered the ${nameOf(moment.card)}, which made a win much less likely.`);
  }
}
