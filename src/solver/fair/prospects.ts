import { DECK, KING, makeCard, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { build, raise } from './actions.ts';
import { BERTH, EMPTY_COLUMNS, NONE, RAISED, TALON, UNSEEN, type Table } from './table.ts';

// How a talon card can be had: in every pass; in this one only; after one or two plays that are
// there to be made; after one play that is not; or only by more.
const [ALWAYS, ONCE, AFTER_ONE, AFTER_TWO, NEARLY, HARDLY] = [0, 1, 2, 3, 4, 5];
export const ACCESSES = 6;

// Efforts are rough counts of moves, where waiting for an unseen card counts as several.
const EFFORT_BY_ACCESS = [1, 1, 2, 3, 3, 4];
const UNSEEN_EFFORT = 6;
const FAR = 14;

/** How far each card of a table is from being played: the long view that the evaluator is given. */
export class Prospects {
  /** For talon cards. */
  readonly access = new Int8Array(DECK.length);
  /** The effort until a berth has room. */
  readonly toBuild = new Int8Array(EMPTY_COLUMNS + 1);
  /** The effort until a card is next on its foundation. */
  readonly toRaise = new Int8Array(DECK.length);
  /** How many talon cards can be played at once. */
  playable = 0;

  survey(table: Table): void {
    this.surveyTalon(table);
    this.surveyFoundations(table);
    this.surveyColumns(table);
  }

  private surveyTalon(table: Table): void {
    const { talon, talonSize } = table;
    const { access } = this;
    let playable = 0;
    for (let index = 0; index < talonSize; index++) {
      const card = talon[index];
      const again = table.comesNextPass(index);
      if (again || table.comesThisPass(index)) {
        access[card] = again ? ALWAYS : ONCE;
        if (!table.fits(build(card)) && !table.fits(raise(card))) continue;
        playable++;
        if (index > 0 && access[talon[index - 1]] > AFTER_ONE) access[talon[index - 1]] = AFTER_ONE;
      } else if (table.draw === 1 || (table.recyclesLeft === 0 && index < table.cursor)) {
        access[card] = index === table.cursor - 2 ? NEARLY : HARDLY;
      } else {
        // Each card played from earlier in the talon moves this one a place forward.
        const needed = (index + 1) % table.draw;
        if (playable >= needed) access[card] = needed === 2 ? AFTER_TWO : AFTER_ONE;
        else access[card] = needed - playable === 1 ? NEARLY : HARDLY;
      }
    }
    this.playable = playable;
  }

  private surveyFoundations({ heights, place }: Table): void {
    for (let suit = 0; suit < heights.length; suit++) {
      let effort = 0;
      for (let rank = heights[suit] + 1; rank <= KING; rank++) {
        const card = makeCard(rank, suit);
        this.toRaise[card] = Math.min(effort, FAR);
        if (place[card] === TALON) effort += EFFORT_BY_ACCESS[this.access[card]];
        else effort += place[card] === UNSEEN ? UNSEEN_EFFORT : 1;
      }
    }
  }

  private surveyColumns(table: Table): void {
    const { room, heads, depths, awaited } = table;
    let toEmpty = FAR;
    for (let column = 0; column < heads.length; column++) {
      if (heads[column] === NONE && column !== awaited) continue;
      toEmpty = Math.min(toEmpty, 2 + 2 * depths[column]);
    }
    this.toBuild[EMPTY_COLUMNS] = room[EMPTY_COLUMNS] > 0 ? 0 : toEmpty;
    for (let berth = EMPTY_COLUMNS - 1; berth >= BERTH[0]; berth--) {
      const parent = makeCard((berth >> 1) + 1, (berth & 1) ^ 1);
      this.toBuild[berth] =
        room[berth] > 0
          ? 0
          : Math.min(this.toOffer(table, parent), this.toOffer(table, parent ^ 2), FAR);
    }
  }

  /** The effort until a card lies uncovered in a column. */
  private toOffer({ place, heights }: Table, card: Card): number {
    const toBuild = this.toBuild[BERTH[card]];
    if (place[card] === UNSEEN) return UNSEEN_EFFORT;
    if (place[card] === TALON) return toBuild + EFFORT_BY_ACCESS[this.access[card]];
    if (place[card] === RAISED) return toBuild + 1 + 2 * (heights[suitOf(card)] - rankOf(card));
    return FAR;
  }
}
