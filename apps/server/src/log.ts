import { format } from 'node:util';
import { setLogger } from '@colyseus/core/Logger';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Lines of JSON. No key, token, seat or nickname is ever passed to it. */
export function createLog({ logLevel, publicUrl }: Settings, destination: DestinationStream = process.stderr): Log {
  // A laptop's terminal stays quiet, and a public server keeps a record.
  const level = logLevel ?? (publicUrl ? 'info' : 'warn');
  const log = pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
  const passOn =
    (as: 'debug' | 'error') =>
    (...parts: unknown[]) =>
      log[as]({ from: 'colyseus' }, format(...parts));
  // Its warnings come at each try to reach Redis, of which we say enough.
  const quiet = passOn('debug');
  setLogger({ trace: quiet, debug: quiet, info: quiet, warn: quiet, error: passOn('error') });
  return log;
}
