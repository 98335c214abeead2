import { SERVER_FILE, type ServerFile } from '../protocol/server-file.ts';

/** Milliseconds, after which the network is taken to be down. */
const PATIENCE = 8000;

export interface Server {
  url: URL;
  /** The page's address as a friend can open it. That of a laptop's own page may be on loopback. */
  inviteBase: URL;
}

/** The server that hosts this site's rooms, or undefined if it has none. Rejects if the site can't be reached. */
export async function findServer(page = location.href): Promise<Server | undefined> {
  const site = new URL('./', page);
  const response = await fetch(new URL(SERVER_FILE, site), {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 404) return undefined;
  const { server, invite } = (await response.json()) as ServerFile;
  return server === null ? undefined : { url: new URL(server, site), inviteBase: new URL(invite ?? site) };
}
