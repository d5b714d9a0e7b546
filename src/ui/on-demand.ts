export const afterPaint = (job: () => void): void =>
  void requestAnimationFrame(() => setTimeout(job));

/**
 * Gives a module that loads when it is first asked for, and `undefined` until then. Whoever had to
 * do without is told when it arrives. After a failure, the next to ask tries again.
 */
export function onDemand<Module>(
  load: () => Promise<Module>,
): (onArrival: () => void) => Module | undefined {
  let module: Module | undefined;
  let loading: Promise<unknown> | undefined;
  const waiting = new Set<() => void>();
  const arrive = (loaded: Module): void => {
    module = loaded;
    for (const tell of waiting) tell();
    waiting.clear();
  };
  return (onArrival) => {
    if (module) return module;
    waiting.add(onArrival);
    loading ??= load().then(arrive, () => (loading = undefined));
    return undefined;
  };
}
