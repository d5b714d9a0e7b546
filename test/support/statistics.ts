/** The value that `percent` of the values do not exceed, by nearest rank. */
export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)];
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const mean = (values) => sum(values) / values.length;

/** A number with thousands separators and a fixed count of decimals. */
export const figure = (value, decimals = 0) =>
  value.toLocaleString('en-GB', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** A share as a percentage, such as `99.5%`. */
export const share = (part, whole) => `${figure((100 * part) / whole, 1)}%`;

const Z = 1.96;

/** A win rate with its 95% Wilson interval, such as `50.0% (47.8% to 52.2%)`. */
export function winRate(wins, games) {
  const middle = wins + Z ** 2 / 2;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const bound = (side) => share(Math.max(0, middle + side * spread), games + Z ** 2);
  return `${share(wins, games)} (${bound(-1)} to ${bound(1)})`;
}

/** A mean with its 95% interval, such as `6.2 ± 3.0`. */
export function meanWithin(values) {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2));
  return `${figure(middle, 1)} ± ${figure(Z * Math.sqrt(variance / values.length), 1)}`;
}

/** Runs a function, and gives its result with the milliseconds of CPU time that it took. */
export function cpuTimed(run) {
  const start = process.cpuUsage();
  const result = run();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

/** Prints rows as a Markdown table, ready for the docs. The first row's keys are the headings. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const body = rows.map((row) => headings.map((heading) => String(row[heading] ?? '')));
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...body.map((cells) => cells[column].length)),
  );
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
