import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { openApp, type Parts } from './app.ts';
import { isLoopback, networkAddresses } from './http/addresses.ts';
import { serveFiles } from './http/files.ts';
import { DEFAULTS, StartError, type Settings } from './settings.ts';

/** Milliseconds for a whole request to arrive. */
const REQUEST_TIME = 20_000;
const EVERYWHERE = ['::', '0.0.0.0'];

async function listen(server: Server, { port, host }: Settings) {
  try {
    await once(server.listen(port, host === true ? undefined : host), 'listening');
  } catch (error) {
    const trouble = {
      EADDRINUSE: `Port ${port} is in use. Choose another with --port.`,
      EACCES: `Port ${port} needs more rights than you have. Choose another with --port.`,
      EADDRNOTAVAIL: `This computer does not have the address ${host}. Choose another with --host.`,
    }[(error as NodeJS.ErrnoException).code ?? ''];
    throw trouble ? new StartError(trouble) : error;
  }
}

/** Where this machine's browser finds the server, and where other devices do. A laptop may change its network. */
function urlsOf(server: Server) {
  const { address, port } = server.address() as AddressInfo;
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (EVERYWHERE.includes(address)) return { url: urlOf(DEFAULTS.host), networkUrls: networkAddresses().map(urlOf) };
  return { url: urlOf(address), networkUrls: isLoopback(address) ? [] : [urlOf(address)] };
}

/** Serves the files in `site`, and hosts rooms. Resolves once it is listening, or rejects with a `StartError`. */
export async function startServer(site: string, chosen: Partial<Settings> = {}, parts: Parts = {}) {
  const settings: Settings = { ...DEFAULTS, ...chosen };
  const app = await openApp(settings, { invite: () => urlsOf(server).networkUrls[0], ...parts });
  const files = serveFiles(site);
  const timeouts = { requestTimeout: REQUEST_TIME, connectionsCheckingInterval: REQUEST_TIME / 4 };
  const server: Server = createServer(timeouts, (request, response) =>
    app.handle(request, response, () => files(request, response)),
  ).on('upgrade', app.upgrade);

  /** It goes on listening while games finish, for those who drop out of them. */
  async function stop(seconds = settings.drainTime) {
    await app.stop(seconds);
    server.close().closeAllConnections();
  }

  await listen(server, settings).catch(async (error: unknown) => {
    await stop(0);
    throw error;
  });
  // Such as having no descriptor left for one more connection.
  server.on('error', (error) => app.log.error({ err: error }, 'A connection could not be taken'));
  const urls = urlsOf(server);
  app.log.info({ url: urls.url, publicUrl: settings.publicUrl }, 'Listening');
  return { ...urls, log: app.log, stop };
}
