import type { Action } from '../../app/actions.ts';
import type { PanelContext } from '../../app/panel.ts';

/** A value that is a function counts up: it is given how far the count has got, from 0 to 1. */
export type Figure = readonly [
  label: string,
  value: string | ((part: number) => string),
  stat?: string,
];

/** What the card at a game's end says and offers. */
export interface Ending {
  readonly heading: string;
  /** Names the game, at the head of Details. */
  readonly caption: string;
  /** Of three. */
  readonly stars?: number;
  readonly figures: readonly Figure[];
  /** Shown under the figures. */
  readonly content?: HTMLElement;
  /** Sentences that follow the figures, and leave `lines` as they are. */
  readonly remarks?: readonly string[];
  /** Short sentences, such as a streak. */
  readonly lines: readonly string[];
  readonly main?: Action;
  /** The first two have quiet buttons, and any more are in Details. */
  readonly others: readonly Action[];
}

type Supplied = Partial<Ending> | undefined;

/** Gives what is different about the end of a feature's own games, and nothing for any other game. */
export type EndingSupplier = (context: PanelContext) => Supplied | Promise<Supplied>;
