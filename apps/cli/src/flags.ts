// The server's flags. Each is named after its setting, and so is its environment variable.
import { isIP } from 'node:net';
import { ADDRESS_LIMITS, DEFAULTS, LOG_LEVELS, type Settings } from '@sundown/server/settings';
import { CommandError, quote } from './command-error.ts';

interface Flag<Value> {
  /** Stands for the value in the help. */
  value: string;
  help: string;
  /** What a value must be, to follow “is not”. */
  must: string;
  /** Undefined for a text that is no such value. */
  read(text: string): Value | undefined;
  /** A mistake does not repeat it. */
  isSecret?: boolean;
}

const whole = (least: number, most = 1_000_000) => ({
  value: 'N',
  must: `a whole number from ${least} to ${most}`,
  read: (text: string) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
});

const urlOf = (text: string, scheme: RegExp) => (scheme.test(text) && URL.canParse(text) ? new URL(text) : undefined);

/** With nothing after its path. */
function siteOf(text: string) {
  const url = urlOf(text, /^https?:\/\/[^?#@*]+$/);
  return url && url.href.replace(/\/?$/, '/');
}

function listOf(text: string, read: (item: string) => string | undefined) {
  const items = text.split(',').map((item) => read(item.trim()));
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** What an environment variable may say for a `--host` with no address, or for none. */
const HOSTS = new Map<string, Settings['host']>([
  ...['true', '1'].map((yes) => [yes, true] as const),
  ...['false', '0', 'localhost'].map((no) => [no, DEFAULTS.host] as const),
]);

const FLAGS: { [Name in keyof Settings]-?: Flag<Settings[Name]> } = {
  port: {
    ...whole(0, 65_535),
    help: `The port, or 0 for any free one (default ${DEFAULTS.port}).\nA browser keeps its records apart for each port.`,
  },
  host: {
    value: '[ADDRESS]',
    help: 'Lets other devices in, on every network or on that address.',
    must: 'an IP address',
    read: (text) => (isIP(text) ? text : HOSTS.get(text)),
  },
  publicUrl: {
    value: 'URL',
    help: 'Where players reach this process, through a proxy or by name.',
    must: 'an address such as https://arcade.example.org/',
    read: siteOf,
  },
  trustProxy: {
    value: 'LIST',
    help: 'Believes X-Forwarded-For from these addresses or subnets.',
    must: 'a list of addresses, subnets such as 10.0.0.0/8, or loopback',
    read: (text) =>
      listOf(text, (item) => (item === 'loopback' || isIP(item.replace(/\/\d+$/, '')) ? item : undefined)),
  },
  allowOrigin: {
    value: 'LIST',
    help: 'Other sites whose pages may use this server.',
    must: 'a list of sites such as https://games.example.org',
    read: (text) => listOf(text, (item) => siteOf(item) && new URL(item).origin),
  },
  data: {
    value: 'DIR',
    help: 'Where the boards are kept (default: your data folder).',
    must: 'a folder',
    read: (text) => (text === '' || text.includes('://') ? undefined : text),
  },
  database: {
    value: 'URL',
    help: 'Keeps the boards in PostgreSQL instead.',
    must: 'an address such as postgres://user:password@127.0.0.1/arcade, with any signs in the password escaped',
    // An @ after the host is what an unescaped password leaves, and would show in messages.
    read: (text) => urlOf(text, /^postgres(ql)?:\/\/[^/?#]*([/?][^@]*)?$/) && text,
    isSecret: true,
  },
  redis: {
    value: 'URL',
    help: 'Shares rooms with other processes. Needs --public-url.',
    must: 'an address such as redis://127.0.0.1:6379',
    read: (text) => urlOf(text, /^rediss?:\/\/./) && text,
    isSecret: true,
  },
  maxRooms: { ...whole(0), help: `The most rooms in all (default ${DEFAULTS.maxRooms}).` },
  roomsPerAddress: { ...whole(1), help: `Rooms opened from one address (default ${ADDRESS_LIMITS.roomsPerAddress}).` },
  socketsPerAddress: { ...whole(1), help: `Sockets from one address (default ${ADDRESS_LIMITS.socketsPerAddress}).` },
  triesPerAddress: { ...whole(1), help: `Tries to join in a minute (default ${ADDRESS_LIMITS.triesPerAddress}).` },
  drainTime: {
    ...whole(0, 86_400),
    help: `Seconds for games to finish after SIGTERM (default ${DEFAULTS.drainTime}).`,
  },
  logLevel: {
    value: 'LEVEL',
    help: `${LOG_LEVELS.join(', ')} (default warn,\nor info with --public-url).`,
    must: `one of ${LOG_LEVELS.join(', ')}`,
    read: (text) => LOG_LEVELS.find((level) => level === text),
  },
  metricsToken: {
    value: 'TOKEN',
    help: 'Opens /metrics to its bearer, in place of this computer.',
    must: 'at least 16 letters, digits or signs, with no space',
    read: (text) => (/^[!-~]{16,}$/.test(text) ? text : undefined),
    isSecret: true,
  },
};

const flagOf = (setting: string) => setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const variableOf = (flag: string) => `SUNDOWN_${flag.replaceAll('-', '_').toUpperCase()}`;
const ALL = Object.entries(FLAGS).map(([setting, flag]) => ({ ...flag, setting, name: flagOf(setting) }));

export const SERVER_OPTIONS = Object.fromEntries(
  ALL.map(({ name }) => [name, { type: 'string', multiple: true } as const]),
);

export const helpLine = (usage: string, help: string) =>
  `  ${usage.padEnd(25)}${help.replaceAll('\n', '\n'.padEnd(28))}`;

export const helpOn = (names: readonly string[]) =>
  ALL.filter(({ name }) => names.includes(name))
    .map(({ name, value, help }) => helpLine(`--${name} ${value}`, help))
    .join('\n');

/** `--host` may stand alone, which Node's parser does not allow of a flag that takes a value. */
export const completeHost = (args: string[]) =>
  args.map((arg, index) => (arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? '--host=true' : arg));

/**
 * Reads the flags with these `names`. A flag comes before its variable. Given twice, a list grows and any other value is
 * replaced.
 */
export function readSettings(
  given: Record<string, unknown>,
  environment: NodeJS.ProcessEnv,
  names = Object.keys(SERVER_OPTIONS),
): Partial<Settings> {
  const entries = ALL.filter(({ name }) => names.includes(name)).flatMap((flag) => {
    const texts = given[flag.name] as string[] | undefined;
    const variable = variableOf(flag.name);
    const text = (flag.value === 'LIST' ? texts?.join() : texts?.at(-1)) ?? (environment[variable] || undefined);
    if (text === undefined) return [];
    const value = flag.read(text);
    if (value !== undefined) return [[flag.setting, value]];
    const source = texts ? `--${flag.name}` : variable;
    throw new CommandError(`The value ${flag.isSecret ? '' : `${quote(text)} `}of ${source} is not ${flag.must}.`);
  });
  const settings = Object.fromEntries(entries) as Partial<Settings>;
  if (settings.redis && !settings.publicUrl)
    throw new CommandError('--redis needs --public-url: the address at which this very process is reached.');
  return settings;
}
