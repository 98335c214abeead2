import { createRandom, createTimeScales, createTweens, ease, tween } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { bestTimes, bytesAllocated } from '../measure.ts';
import type { Suite, Table } from '../suite.ts';

const FRAME = 1000 / 60;
const COUNTS = [10_000, 100_000];
const FROM = 0.5;

type Curve = keyof typeof ease;
interface Plan {
  duration: number;
  to: number;
  curve: Curve;
}

/** For each plan, moves the channels of one target there and back for ever. `read` gives a target's x. */
type Contender = (plans: Plan[], channels: string[]) => { advance(dt: number): void; read(index: number): number };

function core(plans: Plan[], channels: string[], world = createWorld()): ReturnType<Contender> {
  const columns = Object.fromEntries(channels.map((name) => [name, new Float64Array(plans.length + 1).fill(FROM)]));
  const tweens = createTweens(world, { channels: columns });
  const entities = plans.map(({ duration, to, curve }) => {
    const entity = addEntity(world);
    for (const channel of channels)
      tweens.add(entity, { channel, to, duration, ease: curve, repeat: Infinity, yoyo: true });
    return entity;
  });
  return { advance: (dt) => tweens.update(dt), read: (index) => columns.x[entities[index]] };
}

/** One in a hundred has a time scale, so near to 1 that it still passes the check of its moves. */
const scaledCore: Contender = (plans, channels) => {
  const world = createWorld();
  const contender = core(plans, channels, world);
  const scales = createTimeScales(world);
  for (let entity = 1; entity <= plans.length; entity += 100) scales.setSpeed(entity, 0.99);
  return contender;
};

// By URL, so that the type checker and the linter don't need the libraries installed.
const peers: { libraries: Record<string, Contender> } = await import(
  new URL('../../peers/tweens.js', import.meta.url).href
);
const CONTENDERS = Object.entries<Contender>({ Core: core, 'Core, 1% slowed': scaledCore, ...peers.libraries });

/** Plays half a second, and throws unless every target is on its way: Phaser may be up to two frames late. */
function checkMoves(name: string, contender: ReturnType<Contender>, plans: Plan[]) {
  for (let frame = 0; frame < 30; frame++) contender.advance(FRAME);
  plans.forEach(({ duration, to, curve }, index) => {
    const at = (frames: number) => tween(frames * FRAME, { from: FROM, to, duration, ease: ease[curve] });
    const value = contender.read(index);
    if (!(value > at(28) - 1e-3 && value < at(30) + 1e-3)) throw new Error(`${name} is at ${value}, not ${at(30)}`);
  });
}

function measure(title: string, channels: string[], curves: Curve[]): Table {
  const rows = COUNTS.flatMap((count) => {
    const random = createRandom(count);
    const plans = Array.from({ length: count }, () => ({
      duration: random.between(1000, 10_000),
      to: random.between(100, 1000),
      curve: random.pick(curves),
    }));
    const jobs = CONTENDERS.map(([name, start]) => {
      const contender = start(plans, channels);
      checkMoves(name, contender, plans);
      return () => contender.advance(FRAME);
    });
    const times = bestTimes(jobs, 200_000 / count);
    return CONTENDERS.map(([name], index) => [
      count.toLocaleString('en'),
      name,
      (times[index] * 1000).toFixed(0),
      (times[index] / times[0]).toFixed(1),
      bytesAllocated(jobs[index]).toLocaleString('en'),
    ]);
  });
  return { title, rows: [['Targets', '', 'µs a step', '× core', 'Bytes a step'], ...rows] };
}

export const run: Suite = () => [
  measure('One value, one curve', ['x'], ['inOutQuad']),
  measure('Two values, four curves', ['x', 'y'], ['linear', 'inOutQuad', 'outCubic', 'inOutSine']),
];
