/** Hands over each link that the page is opened at, and clears it so that a reload resumes the game. */
export function watchLinks(open: (link: string) => void): void {
  const take = (): void => {
    const { hash, pathname, search } = location;
    if (!hash) return;
    history.replaceState(null, '', pathname + search);
    open(hash);
  };
  addEventListener('hashchange', take);
  take();
}
