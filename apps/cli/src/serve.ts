// Loaded only to serve, so that `verify` starts without the server.
import { existsSync } from 'node:fs';
import { startServer } from '@sundown/server';
import { DEFAULTS, StartError, type Settings } from '@sundown/server/settings';
import { CommandError } from './command-error.ts';
import { say, showQrCode } from './terminal.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

async function announce({ url, networkUrls }: Server, { host = DEFAULTS.host }: Partial<Settings>) {
  say(`Sundown Arcade is open at ${url}`);
  if (networkUrls.length > 0) {
    say('Phones and computers on this network can open', ...networkUrls.map((address) => `  ${address}`));
    await showQrCode(networkUrls[0]);
  } else if (host === true) say('This computer is on no network, so no other device can join yet.');
  say('Ctrl+C closes it.');
}

function stopOnSignals({ stop, log }: Server, { drainTime = DEFAULTS.drainTime }: Partial<Settings>) {
  // The process must end even if the server can't stop in good order, as when its database hangs.
  const close = (seconds: number) =>
    stop(seconds).catch((error: unknown) => log.error({ err: error }, 'The server did not stop cleanly'));
  process.on('SIGTERM', () => {
    say(`Closing. Games in play have ${drainTime} seconds to finish.`);
    void close(drainTime).then(() => process.exit(0));
  });
  process.on('SIGINT', function interrupt() {
    // It ends by the signal, as a shell expects, once the players have been told.
    void close(0).then(() => process.off('SIGINT', interrupt).kill(process.pid, 'SIGINT'));
  });
  // Colyseus leaves some of its writes to Redis unwatched. One that fails is no reason to end every game.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A task failed'));
  // Nor is a reader of the log that has gone.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** Resolves once it is listening. */
export async function serve(site: string, settings: Partial<Settings>) {
  if (!existsSync(site)) throw new CommandError('The site is not built. Run `pnpm build` first.');
  const server = await startServer(site, settings).catch((error: unknown) => {
    throw error instanceof StartError ? new CommandError(error.message) : error;
  });
  stopOnSignals(server, settings);
  await announce(server, settings);
}
