// Each library's own tween code, run without a browser. A contender is made as in ../src/suites/tweens.ts.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Easing, Tween } from '@tweenjs/tween.js';

const require = createRequire(import.meta.url);
const { gsap } = require('gsap');
const TweenManager = require(join(dirname(require.resolve('phaser/package.json')), 'src/tweens/TweenManager.js'));

/** They start from a fraction, so that V8 keeps the fields as doubles from the first. */
const targetsFor = (plans) => plans.map(() => ({ x: 0.5, y: 0.5 }));
const goalOf = (channels, to) => Object.fromEntries(channels.map((channel) => [channel, to]));
const readerOf = (targets) => (index) => targets[index].x;

/** A paused timeline that is moved by hand, so that each case has its own and the ticker plays no part. */
function gsapTweens(plans, channels) {
  const targets = targetsFor(plans);
  const timeline = gsap.timeline({ paused: true });
  plans.forEach(({ duration, to, curve }, index) => {
    const ease = { linear: 'none', inOutQuad: 'power1.inOut', outCubic: 'power2.out', inOutSine: 'sine.inOut' }[curve];
    const options = { duration: duration / 1000, ease, repeat: -1, yoyo: true, lazy: false };
    timeline.to(targets[index], { ...goalOf(channels, to), ...options }, 0);
  });
  gsap.ticker.sleep();
  let now = 0;
  return { advance: (dt) => timeline.totalTime((now += dt) / 1000), read: readerOf(targets) };
}

/** A plain list, which is faster than the library's `Group`. */
function tweenJs(plans, channels) {
  const targets = targetsFor(plans);
  const { Linear, Quadratic, Cubic, Sinusoidal } = Easing;
  const curves = { linear: Linear.None, inOutQuad: Quadratic.InOut, outCubic: Cubic.Out, inOutSine: Sinusoidal.InOut };
  const tweens = plans.map(({ duration, to, curve }, index) =>
    new Tween(targets[index])
      .to(goalOf(channels, to), duration)
      .easing(curves[curve])
      .repeat(Infinity)
      .yoyo(true)
      .start(0),
  );
  let now = 0;
  function advance(dt) {
    now += dt;
    for (const tween of tweens) tween.update(now);
  }
  return { advance, read: readerOf(targets) };
}

function phaser(plans, channels) {
  const targets = targetsFor(plans);
  const manager = new TweenManager({ sys: { events: { on() {}, once() {} } } });
  plans.forEach(({ duration, to, curve }, index) => {
    const ease = {
      linear: 'Linear',
      inOutQuad: 'Quad.easeInOut',
      outCubic: 'Cubic.easeOut',
      inOutSine: 'Sine.easeInOut',
    }[curve];
    manager.add({ targets: targets[index], ...goalOf(channels, to), duration, ease, repeat: -1, yoyo: true });
  });
  // The manager would read the wall clock.
  let step = 0;
  manager.getDelta = () => step;
  function advance(dt) {
    step = dt;
    manager.update();
  }
  return { advance, read: readerOf(targets) };
}

const { dependencies } = require('./package.json');

export const libraries = {
  [`GSAP ${dependencies.gsap}`]: gsapTweens,
  [`tween.js ${dependencies['@tweenjs/tween.js']}`]: tweenJs,
  [`Phaser ${dependencies.phaser}`]: phaser,
};
