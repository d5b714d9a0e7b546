interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;

/** The browser makes its offer once, soon after the page loads. It is kept for the Install action. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
  });
}

/** Shows the browser's own prompt, and says whether there was one. Safari and Firefox have none. */
export function promptToInstall(): boolean {
  const taken = offer;
  offer = undefined;
  void taken?.prompt();
  return taken !== undefined;
}
