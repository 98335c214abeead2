// Each engine's own timer code, run without a browser. A contender is made as in ../src/contenders.ts.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const PhaserClock = require(join(dirname(require.resolve('phaser/package.json')), 'src/time/Clock.js'));

// Excalibur expects a window as it loads.
globalThis.window = globalThis;
const { Timer } = await import('excalibur');

function phaser(intervals, onFire) {
  const events = { on() {}, once() {} };
  const clock = new PhaserClock({ sys: { events } });
  const callback = () => onFire(0);
  for (const delay of intervals) clock.addEvent({ delay, loop: true, callback });
  return (dt) => {
    clock.preUpdate();
    clock.update(0, dt);
  };
}

function excalibur(intervals, onFire) {
  const action = () => onFire(0);
  const timers = intervals.map((interval) => new Timer({ interval, repeats: true, action }));
  // A timer outside a scene warns when started, and uses the scene for nothing else here.
  for (const timer of timers) Object.assign(timer, { scene: {} }).start();
  return (dt) => {
    for (const timer of timers) timer.update(dt);
  };
}

const versionOf = (name) => require(`${name}/package.json`).version;

export const engines = {
  [`Phaser ${versionOf('phaser')}`]: phaser,
  [`Excalibur ${versionOf('excalibur')}`]: excalibur,
};
