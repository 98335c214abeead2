import type { Plugin } from 'vite';
import { SERVER_FILE, type ServerFile } from '../apps/arcade/src/protocol/server-file.ts';

/** The server elsewhere that a static site is built to use, if any. */
export function readServer(text = process.env.SUNDOWN_SERVER): URL | undefined {
  if (!text) return undefined;
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new Error(`SUNDOWN_SERVER must be an address such as https://rooms.example.org/, not “${text}”.`);
  return new URL(text.endsWith('/') ? text : `${text}/`);
}

/** Tells the page where its rooms are, so that it never has to ask for something that is not there. */
export const serverFile = (server?: URL): Plugin => ({
  name: 'server-file',
  generateBundle() {
    const source = JSON.stringify({ server: server?.href ?? null } satisfies ServerFile);
    this.emitFile({ type: 'asset', fileName: SERVER_FILE, source });
  },
});
