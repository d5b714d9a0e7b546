export { rowsFor } from './rows.ts';
