import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostRooms } from '@sundown/server';
import { answer } from './answer.ts';
import { CommandError, quote } from './command-error.ts';

/** One that other tools don't take: a browser ties the records and the offline copy to it. */
export const DEFAULT_PORT = 1873;
const LOOPBACK = '127.0.0.1';
const LAST_PORT = 65_535;

const PORT_TROUBLES: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'needs more rights than you have' };

export function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new CommandError(`The port ${quote(text)} is not a whole number from 0 to ${LAST_PORT}.`);
}

export const addressOf = (server: Server) => `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;

/** Resolves once it is listening. */
export async function serve(folder: string, port: number): Promise<Server> {
  if (!existsSync(folder)) throw new CommandError('The site is not built. Run `pnpm build` first.');
  const server = createServer();
  const rooms = await hostRooms(server);
  server.on('request', (request, response) =>
    // A failure ends its own connection and no more.
    rooms(request, response, () => void answer(request, response, folder).catch(() => response.destroy())),
  );
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const trouble = PORT_TROUBLES[(error as NodeJS.ErrnoException).code ?? ''];
    throw trouble ? new CommandError(`Port ${port} ${trouble}. Choose another with --port.`) : error;
  }
  return server;
}
