import type { PanelContext } from '../../app/panel.ts';
import { dailyEnding } from '../daily/for-sheets.ts';
import { matchEnding } from '../friends/for-sheets.ts';
import { journeyEnding } from '../journey/for-sheets.ts';
import type { Ending, EndingSupplier } from './ending.ts';

/** Where two of them give the same part, the later one stands. */
const SUPPLIERS: readonly EndingSupplier[] = [dailyEnding, matchEnding, journeyEnding];

/** What other features have to say of a game's end. One that fails says nothing. */
export async function suppliedEnding(context: PanelContext): Promise<Partial<Ending>> {
  const parts = SUPPLIERS.map(async (supply) => supply(context));
  return Object.assign({}, ...(await Promise.all(parts.map((part) => part.catch(reportError)))));
}
