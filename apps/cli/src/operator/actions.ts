// What each of the operator's commands does. Its arguments are checked before any database is opened.
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { unpackRun, writeLink, writeTrackLink } from '@sundown/arcade/headless';
import * as operator from '@sundown/server/operator';
import { DatabaseError, describeLocation, onExisting, type Counts } from '@sundown/server/operator';
import { DEFAULTS, type Settings } from '@sundown/server/settings';
import { CommandError, quote } from '../command-error.ts';
import { complain, say, sayJson } from '../terminal.ts';
import { describePlayers, describeReports, describeTracks } from './lists.ts';
import type { OperatorCommand } from './usage.ts';

export interface Order {
  args: string[];
  flags: Record<string, unknown>;
  settings: Partial<Settings>;
}

const LONGEST_LIST = 100;

function numberOf(text: string, what: string) {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new CommandError(
    `${quote(text)} is not the number of ${what}. The commands reports, players and tracks show them.`,
  );
}

const entryIn = ([text]: string[]) => numberOf(text, 'an entry');
const playerIn = ([text]: string[]) => numberOf(text, 'a player');
const trackIn = ([text]: string[]) => numberOf(text, 'a track');

function fileIn([text]: string[]) {
  if (text === '' || text === '-' || text.includes('://')) throw new CommandError(`${quote(text)} is not a file.`);
  return resolve(text);
}

function nameOf(text: string) {
  try {
    return operator.readName(text);
  } catch (error) {
    throw error instanceof operator.Refused ? new CommandError(error.message) : error;
  }
}

const counted = (count: number, noun: string) => `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

const describeCounts = ({ players, runs, groups }: Counts) =>
  `${counted(players, 'player')}, ${counted(runs, 'run')} and ${counted(groups, 'group')}`;

/** `found` has one more than is shown, if there are more. */
function listOf<Item>(found: Item[], describe: (items: Item[]) => string[]) {
  const [items, hasMore] = [found.slice(0, LONGEST_LIST), found.length > LONGEST_LIST];
  return { items, hasMore, lines: [...describe(items), ...(hasMore ? [`These are the first ${LONGEST_LIST}.`] : [])] };
}

function print(lists: Record<string, ReturnType<typeof listOf>>, ifNone: string, asJson: unknown) {
  const all = Object.entries(lists);
  const hasMore = all.some(([, list]) => list.hasMore);
  const lines = all.flatMap(([, list]) => list.lines);
  if (asJson) sayJson({ ...Object.fromEntries(all.map(([key, { items }]) => [key, items])), hasMore });
  else say(...(lines.length > 0 ? lines : [ifNone]));
}

const siteOf = ({ publicUrl }: Order['settings']) => publicUrl ?? `http://${DEFAULTS.host}:${DEFAULTS.port}/`;

const fileTrouble = (verb: string, file: string) => (error: NodeJS.ErrnoException) => {
  const [, reason] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  throw reason ? new DatabaseError(`Can't ${verb} ${file}: ${reason}.`) : error;
};

const banning = (isBanned: boolean, outcome: string) =>
  async function ({ args, settings }: Order) {
    const player = playerIn(args);
    const { name } = await onExisting(settings, 'write', (db) => operator.ban(db, player, isBanned));
    say(`Player ${player} is ${outcome}: ${name}`);
  };

const ACTIONS: Record<OperatorCommand, (order: Order) => Promise<void>> = {
  async backup({ args, settings }) {
    const file = fileIn(args);
    const counts = await operator.backUp(settings, file).catch(fileTrouble('write', file));
    say(`Backed up ${describeCounts(counts)} to ${file}`);
  },

  async restore({ args, flags, settings }) {
    const file = fileIn(args);
    const restoring = operator.restore(settings, file, { replace: Boolean(flags.replace) });
    const counts = await restoring.catch(fileTrouble('restore', file));
    say(`Restored ${describeCounts(counts)} to ${describeLocation(settings)}`);
  },

  async move({ settings }) {
    if (!settings.database) throw new CommandError('move needs --database: the PostgreSQL to move to.');
    say(
      `Copied ${describeCounts(await operator.move(settings))} to ${describeLocation(settings)}`,
      `Start the server with --database. ${describeLocation({ data: settings.data })} is kept, and no longer needed.`,
    );
  },

  async reports({ flags, settings }) {
    const reports = await onExisting(settings, 'read', (db) => operator.listReports(db, LONGEST_LIST + 1));
    const tracks = await onExisting(settings, 'read', (db) => operator.listReportedTracks(db, LONGEST_LIST + 1));
    const lists = { reports: listOf(reports, describeReports), tracks: listOf(tracks, describeTracks) };
    print(lists, 'There are no reports.', flags.json);
  },

  async players({ args: [text], flags, settings }) {
    const players = await onExisting(settings, 'read', (db) => operator.findPlayers(db, text, LONGEST_LIST + 1));
    print({ players: listOf(players, describePlayers) }, 'No player has such a name.', flags.json);
  },

  async link({ args, settings }) {
    const entry = entryIn(args);
    const { name, packed } = await onExisting(settings, 'read', (db) => operator.findRun(db, entry));
    const link = writeLink({ ...unpackRun(packed), player: name }, siteOf(settings));
    if (!link) throw new DatabaseError(`Entry ${entry} is too long for a link. Watch it on its board.`);
    say(link);
  },

  async dismiss({ args, settings }) {
    const entry = entryIn(args);
    const count = await onExisting(settings, 'write', (db) => operator.dismiss(db, entry));
    say(`Dismissed ${counted(count, 'report')} of entry ${entry}.`);
  },

  async remove({ args, settings }) {
    const entry = entryIn(args);
    const { playerId, name } = await onExisting(settings, 'write', (db) => operator.remove(db, entry));
    say(`Removed entry ${entry} of player ${playerId}: ${name}`);
  },

  async rename({ args, settings }) {
    const [player, name] = [playerIn(args), nameOf(args[1])];
    const old = await onExisting(settings, 'write', (db) => operator.rename(db, player, name));
    say(`Player ${player} was: ${old.name}`, `Player ${player} is now: ${name}`);
  },

  ban: banning(true, 'banned'),
  unban: banning(false, 'not banned'),

  async tracks({ args: [text], flags, settings }) {
    const tracks = await onExisting(settings, 'read', (db) => operator.findTracks(db, text, LONGEST_LIST + 1));
    print({ tracks: listOf(tracks, describeTracks) }, 'No track in the gallery has such a name.', flags.json);
  },

  async 'link-track'({ args, settings }) {
    const track = trackIn(args);
    const { code } = await onExisting(settings, 'read', (db) => operator.findTrack(db, track));
    say(writeTrackLink(code, siteOf(settings)));
  },

  async 'dismiss-track'({ args, settings }) {
    const track = trackIn(args);
    const count = await onExisting(settings, 'write', (db) => operator.dismissTrack(db, track));
    say(`Dismissed ${counted(count, 'report')} of track ${track}.`);
  },

  async 'remove-track'({ args, settings }) {
    const track = trackIn(args);
    const { player, name } = await onExisting(settings, 'write', (db) => operator.removeTrack(db, track));
    say(`Removed track ${track} of player ${player}: ${name}`);
  },
};

/** Resolves with whether it was done. */
export async function operate(command: OperatorCommand, order: Order): Promise<boolean> {
  try {
    await ACTIONS[command](order);
    return true;
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    complain(error.message);
    return false;
  }
}
