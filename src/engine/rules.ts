/** The values each rule may take. The first is its default. */
export const RULE_VALUES = {
  draw: [1, 3],
  scoring: ['standard', 'vegas'],
  passes: ['unlimited', 3, 1],
  foundations: ['any', 'fixed'],
} as const;

export type RuleName = keyof typeof RULE_VALUES;
export type Rules = { readonly [Name in RuleName]: (typeof RULE_VALUES)[Name][number] };

export const RULE_NAMES = Object.keys(RULE_VALUES) as readonly RuleName[];

export const DEFAULT_RULES: Rules = {
  draw: 1,
  scoring: 'standard',
  passes: 'unlimited',
  foundations: 'any',
};

/** The passes that a casino allows for each draw. */
export const CASINO_PASSES = { 1: 1, 3: 3 } as const;

export const sameRules = (a: Rules, b: Rules): boolean =>
  RULE_NAMES.every((name) => a[name] === b[name]);
