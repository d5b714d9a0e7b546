import type { Command } from './command.ts';

function twoColumns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export const overview = (commands: ReadonlyMap<string, Command>): string =>
  [
    'Usage: klondike COMMAND [options]',
    twoColumns([...commands].map(([name, { summary }]) => [name, summary])),
    twoColumns([
      ['--help', "Print this, or after a command's name, its options."],
      ['--version', 'Print the version.'],
    ]),
  ].join('\n\n');

export function commandHelp(name: string, { usage, summary, details, flags }: Command): string {
  const options = twoColumns(
    Object.entries(flags).map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help]),
  );
  const parts = [`Usage: klondike ${name} ${usage}`, summary, details, options];
  return parts.filter((part) => part !== undefined).join('\n\n');
}
