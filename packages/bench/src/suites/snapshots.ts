import { createCooldowns, createRandom, createSnapshots } from '@sundown/core';
import { addEntity, createWorld, getAllEntities, removeEntity } from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization';
import { bestTimes } from '../measure.ts';
import { createSmallGame } from '../small-game.ts';
import type { Suite, Table } from '../suite.ts';

const COUNTS = [1000, 10_000, 100_000];

/** Every entity has a cooldown, a position in plain arrays and a velocity in typed ones: ten columns. */
function createCrowd(count: number) {
  const world = createWorld();
  const random = createRandom(count);
  const cooldowns = createCooldowns(world);
  const Position = { x: [0.5], y: [0.5] };
  const Velocity = { x: new Float32Array(count + 1), y: new Float32Array(count + 1) };

  function spawn() {
    const entity = addEntity(world, Position, Velocity);
    Position.x[entity] = Velocity.x[entity] = random.float();
    Position.y[entity] = Velocity.y[entity] = random.float();
    cooldowns.add(entity, { duration: random.between(100, 900), empty: true });
  }

  for (let made = 0; made < count; made++) spawn();
  return { world, spawn, components: { Position, Velocity, Cooldown: cooldowns.Cooldown } };
}

type Crowd = ReturnType<typeof createCrowd>;
/** Returns what takes a snapshot, which in turn returns what restores it. */
type Contender = (crowd: Crowd) => () => () => void;

function copyBack(column: number[], saved: number[]) {
  for (let index = 0; index < saved.length; index++) column[index] = saved[index];
}

const bareColumns: Contender = ({ components: { Position, Velocity, Cooldown } }) => {
  const plain = [...Object.values(Position), ...Object.values(Cooldown)];
  const typed = Object.values(Velocity);
  return () => {
    const [savedPlain, savedTyped] = [plain.map((column) => column.slice()), typed.map((column) => column.slice())];
    return () => {
      plain.forEach((column, index) => copyBack(column, savedPlain[index]));
      typed.forEach((column, index) => column.set(savedTyped[index]));
    };
  };
};

const core: Contender = ({ world, components }) => {
  const snapshots = createSnapshots(world, { components });
  return () => {
    const snapshot = snapshots.take();
    return () => snapshots.restore(snapshot);
  };
};

/** It reads into the entities that are there, which is its fastest way. Its caller must mend who exists. */
const serializer: Contender = ({ world, components }) => {
  const list = Object.values(components);
  const serialize = createSnapshotSerializer(world, list, new ArrayBuffer(20_000_000));
  const deserialize = createSnapshotDeserializer(world, list);
  const ids = new Map(getAllEntities(world).map((entity) => [entity, entity]));
  return () => {
    const bytes = serialize();
    return () => deserialize(bytes, ids);
  };
};

function measureUnchanged(count: number): number[] {
  const jobs = [bareColumns, core, serializer].map((start) => {
    const take = start(createCrowd(count));
    return () => take()();
  });
  // The serializer would take minutes over as many calls.
  return [...bestTimes(jobs.slice(0, 2), 500_000 / count), ...bestTimes(jobs.slice(2), Math.ceil(10_000 / count), 5)];
}

/** Between taking and restoring, entities go and as many come. Only the core is charged for bringing them back. */
function measureChanged(count: number, changed: number): number {
  const crowd = createCrowd(count);
  const take = core(crowd);
  const spare = Array.from({ length: changed }, (_, index) => 1 + Math.floor((index * count) / changed / 2));
  for (const entity of spare) removeEntity(crowd.world, entity);
  let best = Infinity;
  for (let round = 0; round < 30 + 1_000_000 / count; round++) {
    const start = performance.now();
    const restore = take();
    const taken = performance.now();
    spare.forEach(crowd.spawn);
    for (const entity of spare) removeEntity(crowd.world, entity + count / 2);
    const played = performance.now();
    restore();
    best = Math.min(best, taken - start + performance.now() - played);
  }
  return best;
}

const micro = (time: number) => (time * 1000).toLocaleString('en', { maximumFractionDigits: time < 0.1 ? 1 : 0 });

function measureCrowds(): Table {
  const rows = COUNTS.flatMap((count) => {
    const [bare, unchanged, serialized] = measureUnchanged(count);
    const cases = [
      ['none', unchanged] as const,
      ...[0.001, 0.01].map((share) => [String(count * share), measureChanged(count, count * share)] as const),
    ];
    return cases.map(([changed, time]) => [
      count.toLocaleString('en'),
      changed,
      micro(bare),
      micro(time),
      micro(serialized),
      (time / bare).toFixed(1),
      (serialized / time).toFixed(0),
    ]);
  });
  const header = [
    'Entities',
    'Added, and removed',
    'Bare columns',
    'Core',
    'bitecs',
    '× bare columns',
    '× as fast as bitecs',
  ];
  return { title: 'Taking and restoring a snapshot, µs', rows: [header, ...rows] };
}

function measureSmallGame(): Table {
  const { snapshots, step } = createSmallGame();
  const first = snapshots.take();
  step();
  const second = snapshots.take();
  const bytes = snapshots.encode(second);
  let turn = 0;
  const jobs = {
    take: () => snapshots.take(),
    restore: () => snapshots.restore(turn++ % 2 ? first : second),
    hash: () => snapshots.hash(second),
    encode: () => snapshots.encode(second),
    decode: () => snapshots.decode(bytes),
  };
  return {
    title: 'A world like a six-kart race, µs',
    rows: [
      [...Object.keys(jobs), 'Bytes'],
      [...bestTimes(Object.values(jobs), 50).map(micro), bytes.length.toLocaleString('en')],
    ],
  };
}

export const run: Suite = () => [measureSmallGame(), measureCrowds()];
