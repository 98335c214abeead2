import { parseArgs, type ParseArgsConfig } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { CommandError, isExpected, quote } from './command-error.ts';
import { completeHost, helpLine, helpOn, readSettings, SERVER_OPTIONS } from './flags.ts';
import {
  isOperatorCommand,
  OPERATOR_HELP,
  usageOf,
  USAGES,
  type OperatorCommand,
  type Usage,
} from './operator/usage.ts';
import { complain, say } from './terminal.ts';
import { verify } from './verify.ts';

const SERVE_HELP = `Usage: sundown-arcade [--port N] [--host] [options]
       sundown-arcade verify [--json] [--any-length] [--run N] <file or link>
       sundown-arcade <command> [--data DIR | --database URL]

Serves the arcade, its rooms and its boards, to this computer alone unless given
--host. Or checks a run. Or looks after the boards, with one of these commands:
${Object.keys(USAGES).join(', ')}.

${helpOn(Object.keys(SERVER_OPTIONS))}
${helpLine('--version', 'Prints the version.')}
${helpLine('-h, --help', 'Prints this. After a command, it says more about that.')}

A list has commas. Each option has a variable: SUNDOWN_MAX_ROOMS for --max-rooms.`;

const VERIFY_HELP = `Usage: sundown-arcade verify [--json] [--any-length] [--run N] <file or link>

Replays a run, and prints its game, its player and its result. Put a link in
quotes. It is never fetched: the run is in the link. A file of - is standard input.

  --json       Prints one JSON object, also for a run that can't be read.
  --any-length Also replays a run that is longer than any game of today.
  --run N      Which run to check, where a text links to several (default 1).
  -h, --help   Prints this.

Exits 0 if the score is confirmed, 1 if it is not, and 2 for a mistake in the command.`;

const HELP = { type: 'boolean', short: 'h' } as const;

/** Checks the flags itself, as Node's own messages are written for programmers. */
function parse(args: string[], options: NonNullable<ParseArgsConfig['options']>) {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const type = options[token.name]?.type;
    if (!type) throw new CommandError(`There is no option ${quote(token.rawName)}. Try --help.`);
    // Node would take the next option for a value that was forgotten.
    const hasValue = token.value !== undefined && (token.inlineValue || !token.value.startsWith('--'));
    if ((type === 'string') !== hasValue) {
      throw new CommandError(`${token.rawName} ${type === 'string' ? 'needs a' : 'takes no'} value.`);
    }
  }
  return { values, positionals };
}

async function runVerify(args: string[]): Promise<number> {
  const { values, positionals } = parse(args, {
    json: { type: 'boolean' },
    'any-length': { type: 'boolean' },
    run: { type: 'string' },
    help: HELP,
  });
  if (values.help) {
    say(...VERIFY_HELP.split('\n'));
    return 0;
  }
  if (positionals.length !== 1)
    throw new CommandError('verify takes one file or link. Put it in quotes if it has spaces.');
  const number = String(values.run ?? 1);
  if (!/^[1-9]\d*$/.test(number)) throw new CommandError(`--run takes a whole number from 1, not ${quote(number)}.`);
  const options = { asJson: Boolean(values.json), anyLength: Boolean(values['any-length']), number: Number(number) };
  return (await verify(positionals[0], options)) ? 0 : 1;
}

/** `--data` is a flag, and so comes before the variable that would choose PostgreSQL in its place. */
const variablesBeside = (flags: Record<string, unknown>) =>
  flags.data ? { ...process.env, SUNDOWN_DATABASE: '' } : process.env;

async function runOperator(command: OperatorCommand, args: string[]): Promise<number> {
  const { takes, flags: own }: Usage = USAGES[command];
  const options = { data: SERVER_OPTIONS.data, database: SERVER_OPTIONS.database, ...own, help: HELP };
  const { values: flags, positionals } = parse(args, options);
  if (flags.help) {
    say(...OPERATOR_HELP.split('\n'));
    return 0;
  }
  if (positionals.length !== takes.length)
    throw new CommandError(`Write it as: sundown-arcade ${usageOf(command)}. Try ${command} --help.`);
  const isMove = command === 'move';
  if (flags.data && flags.database && !isMove) throw new CommandError('Give --data or --database, and not both.');
  const settings = readSettings(flags, isMove ? process.env : variablesBeside(flags), Object.keys(options));
  const { operate } = await import('./operator/actions.ts');
  return (await operate(command, { args: positionals, flags, settings })) ? 0 : 1;
}

async function runServe(args: string[], site: string): Promise<number> {
  const { values, positionals } = parse(completeHost(args), {
    ...SERVER_OPTIONS,
    version: { type: 'boolean' },
    help: HELP,
  });
  if (values.help) say(...SERVE_HELP.split('\n'));
  else if (values.version) say(manifest.version);
  else if (isOperatorCommand(positionals[0])) throw new CommandError(`Put ${positionals[0]} before the options.`);
  else if (positionals.length > 0) throw new CommandError(`There is no command ${quote(positionals[0])}. Try --help.`);
  else {
    const settings = readSettings(values, variablesBeside(values));
    await (await import('./serve.ts')).serve(site, settings);
  }
  return 0;
}

/** Resolves with the exit code. A server goes on running. */
export async function runCommand(args: string[], site: string): Promise<number> {
  const [first, ...rest] = args;
  try {
    if (isOperatorCommand(first)) return await runOperator(first, rest);
    return await (first === 'verify' ? runVerify(rest) : runServe(args, site));
  } catch (error) {
    complain(isExpected(error) ? error.message : `Something went wrong: ${String(error)}`);
    return 2;
  }
}
