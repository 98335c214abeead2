import type { Columns } from '../world/tool.ts';
import type { Racer } from './racer.ts';

/** Puts racers in order and writes their places. */
export function createStandings(Racer: Columns<Racer>, entities: readonly number[]) {
  const { finished, retired, time, passed, distance, place } = Racer;
  let order: number[] = [];

  const compare = (first: number, second: number) =>
    retired[first] - retired[second] ||
    finished[second] - finished[first] ||
    (finished[first]
      ? time[first] - time[second]
      : passed[second] - passed[first] || distance[first] - distance[second]) ||
    first - second;

  const share = (first: number, second: number) =>
    retired[first] ? retired[second] : finished[first] && finished[second] && time[first] === time[second];

  return function rank(): readonly number[] {
    order = entities.toSorted(compare);
    order.forEach((entity, index) => {
      place[entity] = index > 0 && share(order[index - 1], entity) ? place[order[index - 1]] : index + 1;
    });
    return order;
  };
}
