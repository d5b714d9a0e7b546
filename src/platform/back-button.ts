const hasEntry = (): boolean => history.state === 'sheet';

/** Lets the phone's Back close what is open, by holding one history entry for as long as anything is. */
export class BackButton {
  private isWanted = false;
  private isLeaving = false;

  constructor(onBack: () => void) {
    if (hasEntry()) history.replaceState(null, '');
    addEventListener('popstate', () => {
      const wasLeaving = this.isLeaving;
      this.isLeaving = false;
      if (!wasLeaving && !hasEntry()) onBack();
      // Something may still be open, such as the replay under a sheet, and needs the entry again.
      setTimeout(() => this.settle());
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
