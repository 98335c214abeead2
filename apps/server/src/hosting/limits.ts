import { isLoopback } from '../http/addresses.ts';
import { Refused } from '../http/refusal.ts';
import { ADDRESS_LIMITS, type AddressLimit, type Settings } from '../settings.ts';
import type { Cluster } from './cluster.ts';

const MINUTE = 60;
/** Seconds for which a count of sockets that has not changed stands. */
const SOCKETS_KEPT = 6 * 60 * MINUTE;

const tooManySockets = () => new Refused('tooManyTries', { message: 'This address has all the sockets that it may.' });

export type Limits = ReturnType<typeof createLimits>;

/** What one address may do, in all processes together. */
export function createLimits(settings: Settings, cluster: Cluster) {
  const tries = new Map<string, number>();
  const sockets = new Map<string, number>();
  let minute = 0;

  const of = (address: string, limit: AddressLimit) =>
    settings[limit] ?? (isLoopback(address) ? Infinity : ADDRESS_LIMITS[limit]);

  /** The others are asked only if their count can matter. */
  const isPast = async (most: number, key: string, here: number) =>
    here > most || (most < Infinity && here + (await cluster.countElsewhere(key)) > most);

  function countSocket(address: string, change: number) {
    const count = (sockets.get(address) ?? 0) + change;
    if (count > 0) sockets.set(address, count);
    else sockets.delete(address);
    cluster.share(`sockets:${address}`, count, SOCKETS_KEPT);
  }

  return {
    of,

    /** Counts a try to get into a room, in this minute of the clock. Rejects with `Refused`. */
    async takeTry(address: string) {
      const now = Math.floor(Date.now() / 1000 / MINUTE);
      if (now !== minute) tries.clear();
      minute = now;
      const [key, count, most] = [
        `tries:${now}:${address}`,
        (tries.get(address) ?? 0) + 1,
        of(address, 'triesPerAddress'),
      ];
      tries.set(address, count);
      if (count <= most) cluster.share(key, count, 2 * MINUTE);
      if (await isPast(most, key, count)) throw new Refused('tooManyTries');
      if (await isPast(of(address, 'socketsPerAddress'), `sockets:${address}`, (sockets.get(address) ?? 0) + 1))
        throw tooManySockets();
    },

    /** Throws `Refused`, or gives a function to call once the socket has closed. */
    takeSocket(address: string) {
      if ((sockets.get(address) ?? 0) >= of(address, 'socketsPerAddress')) throw tooManySockets();
      countSocket(address, 1);
      return () => countSocket(address, -1);
    },
  };
}
