export const DAILY_DIGITS: Partial<Record<number, readonly string[]>> = {};
