import type { RoomState } from '@sundown/arcade/headless';
import type { Metrics } from '../metrics.ts';

export interface Tenant {
  closeBy(deadline: number): void;
  /** As its pages last saw it. */
  shown(): RoomState | undefined;
}

export type Tenancy = ReturnType<typeof createTenancy>;

/** The rooms that are open in this process. */
export function createTenancy(metrics: Metrics) {
  const rooms = new Map<string, Tenant>();
  let deadline = Infinity;
  let onVacated: () => void;

  const isClosing = () => deadline < Infinity;
  const noteIfVacated = () => isClosing() && rooms.size === 0 && onVacated();
  const sum = (count: (state: RoomState) => number) => () =>
    [...rooms.values()].flatMap((room) => room.shown() ?? []).reduce((total, state) => total + count(state), 0);

  metrics.gauge('rooms', 'Open rooms.', () => rooms.size);
  metrics.gauge(
    'rooms_playing',
    'Rooms with a game in play.',
    sum(({ phase }) => Number(phase === 'playing')),
  );
  metrics.gauge(
    'members',
    'Devices with a place in a room.',
    sum(({ members }) => members.length),
  );

  return {
    isClosing,
    has: (code: string) => rooms.has(code),
    count: () => rooms.size,
    /** Resolves once it is closing and the last room has gone. */
    vacated: new Promise<void>((resolve) => (onVacated = resolve)),

    add(code: string, room: Tenant) {
      rooms.set(code, room);
      if (isClosing()) room.closeBy(deadline);
    },

    delete(code: string) {
      rooms.delete(code);
      noteIfVacated();
    },

    closeBy(time: number) {
      deadline = Math.min(deadline, time);
      for (const room of rooms.values()) room.closeBy(deadline);
      noteIfVacated();
    },
  };
}
