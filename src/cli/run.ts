import { excerpt } from '../text/problems.ts';
import { readArguments } from './arguments.ts';
import { BAD_INPUT, Refusal, type Command, type Host } from './command.ts';
import { daily } from './commands/daily.ts';
import { deal } from './commands/deal.ts';
import { hint } from './commands/hint.ts';
import { journey } from './commands/journey.ts';
import { puzzle } from './commands/puzzle.ts';
import { review } from './commands/review.ts';
import { serve } from './commands/serve.ts';
import { show } from './commands/show.ts';
import { solve } from './commands/solve.ts';

const COMMANDS = new Map<string, Command>(
  Object.entries({ serve, show, solve, hint, review, deal, puzzle, journey, daily }),
);

function twoColumns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const overview = (commands: ReadonlyMap<string, Command>): string =>
  [
    'Usage: klondike COMMAND [options]',
    twoColumns([...commands].map(([name, { summary }]) => [name, summary])),
    twoColumns([
      ['--help', "Print this, or after a command's name, its options."],
      ['--version', 'Print the version.'],
    ]),
  ].join('\n\n');

function commandHelp(name: string, { usage, summary, details, flags }: Command): string {
  const options = twoColumns(
    Object.entries(flags).map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help]),
  );
  const parts = [`Usage: klondike ${name} ${usage}`, summary, details, options];
  return parts.filter((part) => part !== undefined).join('\n\n');
}

async function dispatch(args: readonly string[], host: Host): Promise<number> {
  const print = (text: string): number => {
    host.stdout.write(`${text}\n`);
    return 0;
  };
  const [name, ...rest] = args;
  const command = COMMANDS.get(name);
  if (args.includes('--help') || args.includes('-h')) {
    return print(command ? commandHelp(name, command) : overview(COMMANDS));
  }
  if (args.includes('--version')) return print(host.version);
  if (command) return command.run(readArguments(rest, command.flags), host);
  const fault = args.length > 0 ? `“${excerpt(name)}” is not a command.` : 'Name a command.';
  throw new Refusal(`${fault}\n\n${overview(COMMANDS)}`);
}

/** Runs the `klondike` command, and gives its exit status. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  try {
    return await dispatch(args, host);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    host.stderr.write(`klondike: ${error.message}\n`);
    return BAD_INPUT;
  }
}
