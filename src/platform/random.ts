export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** An id that no other device will make. `randomUUID` is missing on a plain-HTTP address. */
export const randomId = (): string =>
  [randomSeed(), randomSeed(), randomSeed()].map((word) => word.toString(36)).join('-');
