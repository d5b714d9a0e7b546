/** How many entries of ours lie at and below the present one. */
const layersHeld = (): number => (history.state as { layer?: number } | null)?.layer ?? 0;

/**
 * Lets the phone's Back close what is open, by holding a history entry for each layer. Each is made
 * as its layer opens, since Chrome's Back skips an entry that was made with no tap.
 */
export class BackButton {
  private wanted = 0;
  private isLeaving = false;

  constructor(onBack: () => void) {
    if (layersHeld() > 0) history.replaceState(null, '');
    addEventListener('popstate', () => {
      const wasLeaving = this.isLeaving;
      this.isLeaving = false;
      if (!wasLeaving && layersHeld() < this.wanted) onBack();
      setTimeout(() => this.settle());
    });
  }

  setLayers(count: number): void {
    this.wanted = count;
    // One layer often follows another at once, and can keep its entry.
    if (count > layersHeld()) this.settle();
    else setTimeout(() => this.settle());
  }

  private settle(): void {
    if (this.isLeaving) return;
    for (let layer = layersHeld() + 1; layer <= this.wanted; layer++)
      history.pushState({ layer }, '');
    this.isLeaving = layersHeld() > this.wanted;
    if (this.isLeaving) history.go(this.wanted - layersHeld());
  }
}
