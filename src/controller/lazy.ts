/** A part that loads when it is first needed. */
export type Lazy<Part> = () => Promise<Part>;

/** Builds a part once. After a failure, the next call tries again. */
export function lazy<Part>(build: () => Promise<Part>): Lazy<Part> {
  let part: Promise<Part> | undefined;
  return () =>
    (part ??= build().catch((error: unknown) => {
      part = undefined;
      throw error;
    }));
}
