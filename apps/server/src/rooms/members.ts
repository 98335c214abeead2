import {
  GRACE,
  PING_EVERY,
  type Exclusion,
  type JoinRequest,
  type Member,
  type Notice,
} from '@sundown/arcade/headless';

/** Milliseconds of silence after which a link counts as down, though its socket is open. */
const SILENCE = 2.5 * PING_EVERY;
/** Round trips are shown in steps of this many milliseconds, so that they seldom change. */
const ROUND_TRIP_STEP = 10;

/** Who is asking to come in. */
export type Caller = Omit<JoinRequest, 'room'>;

/** The way to one page. */
export interface Socket {
  notify(notice: Notice): void;
  transmit(this: void, bytes: Uint8Array): void;
  close(reason: Exclusion): void;
}

/** A member, with all that only the server knows of it. */
export interface Device extends Member {
  key: string;
  /** Undefined while its page is not connected. */
  socket?: Socket;
  heardAt: number;
  /** The last two. A page that is busy loading answers one ping late, so the shorter tells of its link. */
  roundTrips: number[];
}

export const isLinked = (device: Device, now: number) => device.socket !== undefined && now - device.heardAt < SILENCE;

export type Members = ReturnType<typeof createMembers>;

/** The devices in a room, in their order of arrival. */
export function createMembers() {
  const devices = new Map<string, Device>();
  let made = 0;
  let pingedAt = -Infinity;

  const all = () => [...devices.values()];
  const withKey = (key?: string) => all().find((device) => device.key === key);

  return {
    all,
    get: (id?: string) => devices.get(id ?? ''),
    delete: (id: string) => devices.delete(id),

    /** The member that this request comes from, if it is one. */
    find({ key, formerKey }: Caller, now: number) {
      const former = withKey(formerKey);
      return withKey(key) ?? (former && !isLinked(former, now) ? former : undefined);
    },

    add({ key, name }: Caller, now: number) {
      const device: Device = { id: `m${made++}`, key, name, heardAt: now, roundTrips: [] };
      devices.set(device.id, device);
      return device;
    },

    /** Those whose places have been kept for long enough. */
    overdue: (now: number) => all().filter(({ heardAt }) => now - heardAt > GRACE),

    notifyAll(notice: Notice) {
      for (const { socket } of devices.values()) socket?.notify(notice);
    },

    keepPinging(now: number) {
      if (now - pingedAt < PING_EVERY) return;
      pingedAt = now;
      this.notifyAll({ kind: 'ping', sent: Math.floor(now) });
    },

    links(now: number) {
      const shown = ({ roundTrips: [last = 0, before = last] }: Device) =>
        Math.round(Math.min(last, before) / ROUND_TRIP_STEP) * ROUND_TRIP_STEP;
      return Object.fromEntries(all().map((device) => [device.id, isLinked(device, now) ? shown(device) : null]));
    },
  };
}
