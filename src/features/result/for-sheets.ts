export type { Ending, EndingSupplier } from './ending.ts';
