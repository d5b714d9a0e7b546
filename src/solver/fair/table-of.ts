import type { Knowledge } from './knowledge.ts';
import { BUILT, EMPTY_COLUMNS, RAISED, Table, TALON, UNLIMITED } from './table.ts';

export function tableOf(knowledge: Knowledge): Table {
  const { rules, columns, foundations, waste, stock, recycles } = knowledge;
  const table = new Table();
  table.draw = rules.draw;
  table.recyclesLeft = rules.passes === 'unlimited' ? UNLIMITED : rules.passes - 1 - recycles;
  table.cursor = waste.length;
  if (typeof stock === 'number') table.unturned = stock;
  for (const card of typeof stock === 'number' ? waste : [...waste, ...stock]) {
    table.talon[table.talonSize++] = card;
    table.put(card, TALON);
  }
  for (const card of foundations.flat()) table.put(card, RAISED);
  columns.forEach(({ faceDown, up }, column) => {
    table.depths[column] = faceDown;
    table.faceDown += faceDown;
    if (up.length === 0) table.room[EMPTY_COLUMNS]++;
    else table.lead(column, up[0]);
    for (const card of up.slice(1)) table.put(card, BUILT);
  });
  return table;
}
