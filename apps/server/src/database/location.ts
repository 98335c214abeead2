import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export type Engine = 'sqlite' | 'postgres';

/** PostgreSQL if `database` gives its URL. Otherwise SQLite, in the folder `data` or the user's own. */
export interface Location {
  data?: string;
  database?: string;
}

function userDataFolder() {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

export const fileOf = ({ data }: Location) => resolve(data ?? join(userDataFolder(), 'sundown-arcade'), 'arcade.db');

/** For messages, so with no password. */
export function describeLocation(location: Location): string {
  if (!location.database) return fileOf(location);
  const { protocol, host, pathname } = new URL(location.database);
  return `${protocol}//${host}${pathname}`;
}

export const engineOf = ({ database }: Location): Engine => (database ? 'postgres' : 'sqlite');
