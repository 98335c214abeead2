import { getWorldComponents, type World } from 'bitecs';
import { finite } from '../check.ts';
import { between, moved } from '../math/vector.ts';
import { EPSILON } from '../time/precision.ts';
import { checkPositions, type Positions } from '../world/positions.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool } from '../world/tool.ts';
import { courseToJson, crossing, distanceTo, prepareCourse, type Course } from './course.ts';
import { BLANK_RACER, type RaceEvent, type Racer, type RaceResult } from './racer.ts';
import { createStandings } from './standings.ts';

export interface RaceOptions extends Course {
  /** Move your racers, then call `update`: it tests the whole straight move since the last. */
  position: Positions;
}

export interface Race extends Tool<RaceEvent> {
  readonly Racer: Columns<Racer>;
  /** Enters a racer, who waits for `start`. */
  add(entity: number, options?: { nickname?: string; vehicle?: string }): void;
  /** GO, for one racer or for all who wait. */
  start(entity?: number): void;
  /** Call after putting a racer somewhere else, so that the jump passes no checkpoint. */
  teleport(entity: number): void;
  /** Takes a racer who has not finished out of the race, to rank last with no time. */
  retire(entity: number): void;
  /** The racers from first to last: finishers by time, the others by checkpoints passed, then distance to the next. */
  standings(): number[];
  /** Fastest first, once every racer has finished or retired; until then, undefined. */
  results(): RaceResult[] | undefined;
  /** Puts every racer back to before the start, on another course if one is given. */
  reset(course?: Course): void;
}

/** The component of each world's board. bitecs forgets it in `resetWorld`, which makes room for another. */
const boards = new WeakMap<World, object>();

/** The race board: checkpoints, laps, times and places. */
export function createRace(world: World, { position, ...course }: RaceOptions): Race {
  checkPositions(position);
  const firstCourse = prepareCourse(course);
  let { targets, laps } = firstCourse;
  /** The JSON of a course that `reset` was given, so that a snapshot brings the right one back. */
  const kept = { course: '' };
  let prepared = '';
  if (getWorldComponents(world).includes(boards.get(world))) {
    throw new Error('This world already has a race board: call its reset()');
  }

  const store = createStore<Racer, RaceEvent>(world, 'Racer', BLANK_RACER, { kept, onLoad: followCourse });
  const { component: Racer, entities, clock } = store;
  boards.set(world, Racer);
  const standings = createStandings(Racer, entities);
  const rank = () => standings(laps * targets.length);

  const isOut = (entity: number) => Racer.finished[entity] + Racer.retired[entity] > 0;

  function followCourse() {
    if (prepared !== kept.course)
      ({ targets, laps } = kept.course ? prepareCourse(JSON.parse(kept.course)) : firstCourse);
    prepared = kept.course;
  }

  function locate(entity: number) {
    const x = (Racer.x[entity] = finite('position.x', position.x[entity]));
    const y = (Racer.y[entity] = finite('position.y', position.y[entity]));
    const z = (Racer.z[entity] = position.z ? finite('position.z', position.z[entity]) : 0);
    Racer.distance[entity] = distanceTo(targets[Racer.next[entity]], x, y, z);
  }

  function add(entity: number, { nickname = `Racer ${entity}`, vehicle = '' } = {}) {
    store.add(entity, { nickname, vehicle, lap: 1, place: entities.length + 1, splits: [], lapEnds: [] });
  }

  function start(entity: number) {
    store.expect(entity);
    if (Racer.started[entity] || isOut(entity)) return;
    Racer.started[entity] = 1;
    Racer.startTime[entity] = clock.time;
    locate(entity);
  }

  function pass(entity: number, age: number) {
    const time = Math.round(Racer.time[entity] - age + EPSILON);
    const checkpoint = Racer.next[entity];
    store.emit({ type: 'checkpoint', entity, age, time, checkpoint });
    (Racer.splits[entity] as number[]).push(time);
    Racer.passed[entity]++;
    Racer.next[entity] = (checkpoint + 1) % targets.length;
    if (Racer.next[entity] > 0) return;

    const lap = Racer.lap[entity];
    const lapTime = time - Racer.lapStart[entity];
    store.emit({ type: 'lap', entity, age, time, lap, lapTime });
    (Racer.lapEnds[entity] as number[]).push(time);
    if (lap === 1 || lapTime < Racer.bestLap[entity]) Racer.bestLap[entity] = lapTime;
    if (lap < laps) {
      Racer.lap[entity]++;
      Racer.lapStart[entity] = time;
      return;
    }
    store.emit({ type: 'finish', entity, age, time });
    Racer.finished[entity] = 1;
    Racer.time[entity] = time;
  }

  /** Passes every checkpoint that lies on the move since the last update. */
  function sweep(entity: number, dt: number) {
    const from = { x: Racer.x[entity], y: Racer.y[entity], z: Racer.z[entity] };
    locate(entity);
    const by = between(from, { x: Racer.x[entity], y: Racer.y[entity], z: Racer.z[entity] });
    for (let at = 0; (at = crossing(targets[Racer.next[entity]], from, by, at)) >= 0;) {
      pass(entity, (1 - at) * dt);
      if (!Racer.finished[entity]) continue;
      ({ x: Racer.x[entity], y: Racer.y[entity], z: Racer.z[entity] } = moved(from, by, at));
      Racer.distance[entity] = 0;
      return;
    }
    locate(entity);
  }

  // Nearly every move is too short to reach its checkpoint. That case is kept free of calls, which would allocate.
  function driveAll(dt: number) {
    const { started, finished, retired, time, lapTime, lapStart, next, distance, x: lastX, y: lastY, z: lastZ } = Racer;
    const { x: nowX, y: nowY, z: nowZ } = position;
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      if (finished[entity] + retired[entity] > 0) continue;
      const target = targets[next[entity]];
      const x = nowX[entity];
      const y = nowY[entity];
      const z = nowZ ? nowZ[entity] : 0;
      const travelled = Math.abs(x - lastX[entity]) + Math.abs(y - lastY[entity]) + Math.abs(z - lastZ[entity]);
      if (started[entity]) time[entity] += dt;
      if (travelled < distance[entity] - target.reach) {
        distance[entity] = distanceTo(target, (lastX[entity] = x), (lastY[entity] = y), (lastZ[entity] = z));
      } else if (started[entity]) sweep(entity, dt);
      else locate(entity);
      lapTime[entity] = Math.max(time[entity] - lapStart[entity], 0);
    }
    rank();
  }

  return {
    Racer,
    add,
    start(entity) {
      if (entity === undefined) entities.forEach(start);
      else start(entity);
    },
    teleport(entity) {
      store.expect(entity);
      if (!isOut(entity)) locate(entity);
    },
    retire(entity) {
      store.expect(entity);
      if (!Racer.finished[entity]) Racer.retired[entity] = 1;
    },
    standings: () => [...rank()],
    results() {
      if (!entities.every(isOut)) return undefined;
      return Array.from(rank(), (entity) => ({
        entity,
        place: Racer.place[entity],
        nickname: Racer.nickname[entity],
        ...(Racer.finished[entity] ? { time: Racer.time[entity] } : {}),
        ...(Racer.vehicle[entity] ? { vehicle: Racer.vehicle[entity] } : {}),
      }));
    },
    reset(newCourse) {
      if (newCourse) {
        ({ targets, laps } = prepareCourse(newCourse));
        kept.course = prepared = courseToJson(newCourse);
      }
      clock.time = clock.carry = 0;
      for (const entity of entities) add(entity, { nickname: Racer.nickname[entity], vehicle: Racer.vehicle[entity] });
      rank();
    },
    ...store.tool(driveAll, rank),
  };
}
