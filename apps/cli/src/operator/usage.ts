// The operator's commands, as the help lists them. What they do is loaded only when one is run.
import { helpLine, helpOn } from '../flags.ts';

export interface Usage {
  /** The names of its arguments. */
  takes: string[];
  /** Its flags, besides those that say where the database is. */
  flags?: Record<string, { type: 'boolean' | 'string'; multiple?: boolean }>;
  help: string;
}

const SWITCH = { type: 'boolean' } as const;
const PUBLIC_URL = { 'public-url': { type: 'string', multiple: true } } as const;

export const USAGES = {
  backup: { takes: ['file'], help: 'Writes all of the database to a new file.' },
  restore: { takes: ['file'], flags: { replace: SWITCH }, help: 'Fills the database from a backup.' },
  move: { takes: [], help: 'Copies --data to an empty PostgreSQL at --database.' },
  reports: { takes: [], flags: { json: SWITCH }, help: 'Lists the entries and tracks that were reported.' },
  players: { takes: ['text'], flags: { json: SWITCH }, help: 'Finds players by a part of their name.' },
  link: {
    takes: ['entry'],
    flags: PUBLIC_URL,
    help: 'Prints a link to watch an entry.',
  },
  dismiss: { takes: ['entry'], help: 'Keeps an entry, and drops its reports.' },
  remove: { takes: ['entry'], help: 'Takes an entry off every board, for good.' },
  rename: { takes: ['player', 'name'], help: 'Gives a player another name.' },
  ban: { takes: ['player'], help: 'Hides a player’s entries and tracks.' },
  unban: { takes: ['player'], help: 'Puts them back.' },
  tracks: { takes: ['text'], flags: { json: SWITCH }, help: 'Finds gallery tracks by a part of their name.' },
  'link-track': { takes: ['track'], flags: PUBLIC_URL, help: 'Prints a link to a track.' },
  'dismiss-track': { takes: ['track'], help: 'Keeps a track, and drops its reports.' },
  'remove-track': { takes: ['track'], help: 'Takes a track out of the gallery, for good.' },
} satisfies Record<string, Usage>;

export type OperatorCommand = keyof typeof USAGES;

export const isOperatorCommand = (name: string): name is OperatorCommand => Object.hasOwn(USAGES, name);

export const usageOf = (name: OperatorCommand) => [name, ...USAGES[name].takes.map((part) => `<${part}>`)].join(' ');

const NAMES = Object.keys(USAGES) as OperatorCommand[];

export const OPERATOR_HELP = `Usage: sundown-arcade <command> [--data DIR | --database URL]

Looks after the boards. All but move may be used while the server runs.
An entry, a player and a track are given by their number.

${NAMES.map((name) => helpLine(usageOf(name), USAGES[name].help)).join('\n')}

${helpOn(['data', 'database'])}
${helpLine('--replace', 'Lets restore replace a database that has players.')}
${helpLine('--json', 'Has reports, players and tracks print JSON.')}
${helpLine('--public-url URL', 'The site to which a link leads.')}

Exits 0 if it is done, 1 if it could not be, and 2 for a mistake in the command.`;
