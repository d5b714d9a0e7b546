export type { Unreadable } from './format.ts';
