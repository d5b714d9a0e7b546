import type { Start, Step } from '../engine/record.ts';
import type { Notice, PlaybackView, TableView } from '../elements/view.ts';
import type { Verdict } from '../solver/verdict.ts';
import { Watched } from './watched.ts';

/** All that is on screen besides the game itself. None of it is saved. */
export interface MarkValues extends Pick<TableView, 'lifted' | 'refusal' | 'highlights'> {
  /** Lasts until the next move. */
  readonly notice?: Notice;
  /** The no-moves notice, for as long as it is true and not dismissed. */
  readonly stuck?: Notice;
  /** Lasts until it is dismissed. */
  readonly warning?: Notice;
  readonly canFinish?: boolean;
  readonly verdict?: Verdict;
  readonly bank?: number;
  /** After a Rewind, the count of moves that Redo returns to. */
  readonly rewoundFrom?: number;
  /** A moment that the table shows in place of the game, during Finish it or a review. */
  readonly showing?: { readonly step: Step; readonly start: Start };
  readonly playback?: PlaybackView;
  readonly isCelebrating?: boolean;
  readonly hasSheet?: boolean;
  readonly isHidden?: boolean;
}

/** The marks that hold a notice, in the order in which they take the table's one place for it. */
export const NOTICE_KINDS = ['notice', 'stuck', 'warning'] as const;

export class Marks extends Watched<MarkValues> {
  /** The clock runs exactly when moves can be made. */
  get isPlayable(): boolean {
    const { showing, hasSheet, isHidden } = this.value;
    return !showing && !hasSheet && !isHidden;
  }

  patch(change: MarkValues): void {
    this.set({ ...this.value, ...change });
  }

  /** Drops what the player has lifted, been told or been shown. The lookout keeps its own marks true. */
  clearPosition(): void {
    const { stuck, warning, canFinish, verdict, bank, hasSheet, isHidden } = this.value;
    this.set({ stuck, warning, canFinish, verdict, bank, hasSheet, isHidden });
  }
}
