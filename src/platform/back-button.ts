const hasEntry = (): boolean => history.state === 'sheet';

/** Lets the phone's Back close a sheet, by holding one history entry for as long as it is open. */
export class BackButton {
  private isWanted = false;
  private isLeaving = false;

  constructor(onBack: () => void) {
    if (hasEntry()) history.replaceState(null, '');
    addEventListener('popstate', () => {
      const wasLeaving = this.isLeaving;
      this.isLeaving = false;
      if (wasLeaving) this.settle();
      else if (!hasEntry()) onBack();
    });
  }

  hold(): void {
    this.isWanted = true;
    this.settle();
  }

  release(): void {
    this.isWanted = false;
    // One sheet often follows another at once, and can keep the entry.
    setTimeout(() => this.settle());
  }

  private settle(): void {
    if (this.isLeaving || this.isWanted === hasEntry()) return;
    if (this.isWanted) return history.pushState('sheet', '');
    this.isLeaving = true;
    history.back();
  }
}
