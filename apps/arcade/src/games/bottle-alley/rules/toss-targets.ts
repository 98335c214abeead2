import { addComponent, addEntity, removeEntity } from 'bitecs';
import { STEP } from '../../contract.ts';
import { isSmashed, targetsOf, type Gallery } from './gallery.ts';
import { beatOf, placeOf, stationAt } from './rail.ts';
import { RUNS, TOSS, type Kind } from './tuning.ts';

export function toss(gallery: Gallery, kind: Kind, station: number, upAt: number, downAt: number) {
  const { world, Target, falls, state, events } = gallery;
  const target = addEntity(world);
  addComponent(world, target, Target);
  Target.serial[target] = ++state.tossed;
  Target.kind[target] = kind;
  Target.station[target] = station;
  Target.tossedAt[target] = state.now;
  Target.upAt[target] = upAt;
  Target.downAt[target] = downAt;
  falls.add(target, { duration: downAt + TOSS.fall - state.now });
  events.push({ type: 'toss', kind, station });
}

/** Tosses a run onto the free stations ahead of a seat's sight, so that every seat gets its chances. */
function tossRun(gallery: Gallery, seat: number) {
  const { Target, state } = gallery;
  const { round, now, random } = state;
  const { direction } = round.sights[seat];
  const ahead = direction * placeOf(round, seat, now + TOSS.lead);
  const standing = targetsOf(gallery).filter((target) => !isSmashed(gallery, target) && Target.downAt[target] > now);
  const taken = standing.map((target) => Target.station[target]);
  random.pick(RUNS.slice(0, round.index + 1).flat()).forEach((kind, index) => {
    const place = Math.ceil(ahead) + index;
    const reachedAt = now + TOSS.lead + Math.round((place - ahead) * beatOf(round));
    const station = stationAt(direction * place);
    if (taken.includes(station) || reachedAt > round.closesAt) return;
    toss(gallery, kind, station, now + TOSS.rise, reachedAt + TOSS.linger);
  });
}

export function tossTargets(gallery: Gallery) {
  const { tosses, guns, state } = gallery;
  const due = tosses.update(STEP).map(({ entity }) => guns.indexOf(entity));
  // Shuffled, because the first to be served gets the free stations.
  for (const seat of state.random.shuffle(due)) {
    if (state.now >= state.round.closesAt) continue;
    tossRun(gallery, seat);
    tosses.add(guns[seat], { duration: state.random.int(...TOSS.gap) });
  }
}

export function clearFallen(gallery: Gallery) {
  const { world, Target, falls, events } = gallery;
  for (const { entity } of falls.update(STEP)) {
    if (Target.kind[entity] === 'jug' && !isSmashed(gallery, entity)) events.push({ type: 'escaped' });
    removeEntity(world, entity);
  }
}
