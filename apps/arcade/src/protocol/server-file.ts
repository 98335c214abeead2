/** It lies beside the page. The build writes one, and the server answers for it by itself. */
export const SERVER_FILE = 'server.json';

export interface ServerFile {
  /** The address of the server, which may be relative. Null on a static site that has none. */
  server: string | null;
  /** The page's address for friends, where that is not the one that was asked. */
  invite?: string;
}
