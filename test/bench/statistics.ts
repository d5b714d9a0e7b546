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
