import { msg } from '@lit/localize';
import type { Idea } from '../../solver/puzzles/puzzle.ts';

/** A group's name, and what it teaches. */
export const describeIdea = (idea: Idea): { name: string; lesson: string } =>
  ({
    hold: {
      name: msg('Hold it back'),
      lesson: msg('A card that fits may have to wait.'),
    },
    king: {
      name: msg('Which King?'),
      lesson: msg('Keep an empty column for the King that needs it.'),
    },
    'part-run': {
      name: msg('Split a run'),
      lesson: msg('Move part of a run to free the card under it.'),
    },
    'take-down': {
      name: msg('Take one down'),
      lesson: msg('A card can come back from a foundation.'),
    },
    'stock-order': {
      name: msg('The order of the stock'),
      lesson: msg('In Draw 3, each card you take changes which come up next time.'),
    },
  })[idea];
