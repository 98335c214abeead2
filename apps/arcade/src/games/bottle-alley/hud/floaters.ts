import type { GalleryEvent } from '../rules/gallery.ts';

/** Milliseconds for which a seat's last points, and its last near miss, are shown. */
const LIFE = { points: 800, beaten: 1300 };

/** What has just happened to each seat. Bottles in quick succession add up to one figure. */
export function createFloaters() {
  const points = new Map<number, { sum: number; station: number; isKeg: boolean; age: number }>();
  const beaten = new Map<number, { by: number; age: number }>();

  function note(event: GalleryEvent) {
    if (event.type === 'beaten' && event.kind !== 'bottle') beaten.set(event.seat, { by: event.by, age: 0 });
    if (event.type !== 'smash' || event.kind === 'jug') return;
    const [last, isKeg] = [points.get(event.seat), event.kind === 'keg'];
    const sum = event.points + (last?.isKeg === isKeg ? last.sum : 0);
    points.set(event.seat, { sum, station: event.station, isKeg, age: 0 });
  }

  return {
    points,
    beaten,
    update(events: readonly GalleryEvent[], elapsed: number) {
      for (const [seat, floater] of points) if ((floater.age += elapsed) > LIFE.points) points.delete(seat);
      for (const [seat, floater] of beaten) if ((floater.age += elapsed) > LIFE.beaten) beaten.delete(seat);
      for (const event of events) note(event);
    },
    /** Takes back what a wrong guess has shown. */
    forget(event: GalleryEvent) {
      if (event.type === 'beaten') beaten.delete(event.seat);
      if (event.type === 'smash') points.delete(event.seat);
    },
    clear() {
      points.clear();
      beaten.clear();
    },
  };
}
