import {
  createBlinks,
  createCooldowns,
  createFuses,
  createGrapples,
  createRace,
  createRandom,
  createSnapshots,
  createStuns,
  createTimers,
} from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';

/** How many numbers each of a kart's records has. A crate has only the first. */
const RECORDS = { Ground: 8, Motion: 15, Input: 18, Drift: 3, Boost: 2, Pocket: 2, Progress: 5, Pilot: 14 };
const KARTS = 6;
const CRATES = 14;
const WAITING_DECISIONS = 6;

/** Twenty entities with as much state as a race of six karts has: poses, records, random streams and fifteen tools. */
export function createSmallGame() {
  const world = createWorld();
  const random = createRandom(1);
  const record = (name: string, size: number) =>
    Object.fromEntries(Array.from({ length: size }, (_, index) => [name + index, random.float()]));
  const pose = () => ({ x: [] as number[], y: [] as number[], z: [] as number[], heading: [] as number[] });
  const poses = { Pose: pose(), LastPose: pose() };
  const records = Object.fromEntries(Object.keys(RECORDS).map((name) => [name, [] as Record<string, number>[]]));
  const Mind: object[] = [];
  const position = poses.Pose;
  const race = createRace(world, {
    position,
    checkpoints: [
      { x: 900, y: 0 },
      { x: 0, y: 900 },
    ],
  });
  const cooldowns = [createCooldowns(world), createCooldowns(world)];
  const stuns = createStuns(world);
  const timers = Array.from({ length: 8 }, () => createTimers(world));
  const tools = [
    race,
    ...cooldowns,
    stuns,
    ...timers,
    createBlinks(world),
    createFuses(world),
    createGrapples(world, { position }),
  ];
  const state = { time: 0, random, karts: [] as number[], crates: [] as number[] };

  for (let index = 0; index < KARTS + CRATES; index++) {
    const isKart = index < KARTS;
    const owned = Object.entries(RECORDS).slice(0, isKart ? undefined : 1);
    const entity = addEntity(
      world,
      ...Object.values(poses),
      ...owned.map(([name]) => records[name]),
      ...(isKart ? [Mind] : []),
    );
    for (const column of Object.values(poses).flatMap(Object.values)) column[entity] = random.float();
    for (const [name, size] of owned) records[name][entity] = record(name, size);
    (isKart ? state.karts : state.crates).push(entity);
    timers[index % timers.length].add(entity, { duration: 5000 });
    if (!isKart) continue;
    Mind[entity] = {
      random: createRandom(index),
      waiting: Array.from({ length: WAITING_DECISIONS }, () => record('key', 7)),
    };
    race.add(entity);
    for (const tool of [...cooldowns, stuns]) tool.add(entity, { duration: 900, empty: true } as { duration: number });
  }

  return {
    snapshots: createSnapshots(world, { components: { ...poses, ...records, Mind }, state }),
    step(this: void) {
      for (const tool of tools) tool.update(1000 / 60);
      for (const kart of state.karts)
        for (const row of [records.Ground[kart], records.Motion[kart]])
          for (const field in row) row[field] += random.float();
    },
  };
}
