import type { ReactiveControllerHost } from 'lit';

/**
 * Gives a module that loads when it is first asked for, and `undefined` until then. A host that had
 * to do without is updated when it arrives. After a failure, the next to ask tries again.
 */
export function onDemand<Module>(
  load: () => Promise<Module>,
): (host: ReactiveControllerHost) => Module | undefined {
  let module: Module | undefined;
  let loading: Promise<unknown> | undefined;
  return (host) => {
    if (!module) {
      (loading ??= load().then((loaded) => (module = loaded))).then(
        () => module && host.requestUpdate(),
        () => (loading = undefined),
      );
    }
    return module;
  };
}
