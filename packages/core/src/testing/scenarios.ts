// For each tool: how to add it with random options, and the commands that a game might give it.
import * as core from '../index.ts';
import { span } from '../law/play.ts';

const plain = (create) => (world) => create(world);
const call = (name) => (tool, entity) => tool[name](entity);

const NAMES = ['reload', 'burn', 'shout'];
const timerOptions = (random) => ({
  duration: span(random, 600),
  repeat: random.chance(0.7),
  elapsed: random.pick([0, 0, 70]),
});
const restartTimer = (tool, entity, random) => tool.add(entity, timerOptions(random));
const startNamed = (tool, entity, random) => tool.start(entity, random.pick(NAMES), timerOptions(random));

function teleport(tool, entity, random, position) {
  position.x[entity] = random.between(-20, 20);
  tool.teleport(entity);
}

/** Takes a command's events at once: they lie before it, in world time, which a run at twice the speed must not halve. */
const backdated = (command) => (tool, entity, random) => [
  command(tool, entity, random),
  tool.update(0).map(({ type, age }) => [type, age]),
];

const KINDS = {
  burn: { duration: 600, tick: 50 },
  poison: { duration: 900, tick: 100, stacking: 'stack', cap: 3 },
  rage: { duration: 700, tick: 25, stacking: 'stackAndRefresh', cap: 2 },
  shield: { duration: Infinity, tick: 150, stacking: 'strongest' },
} as const;

function applyEffect(tool, entity, random) {
  const kind = random.pick(Object.keys(KINDS));
  tool.apply(entity, kind, { strength: random.int(1, 4), duration: random.pick([undefined, span(random, 1500)]) });
  return [tool.strength(entity, kind), tool.stacks(entity, kind)];
}

const tweenPlan = (random) => ({
  channel: random.pick(['x', 'y']),
  from: random.int(-9, 9),
  to: random.int(-9, 9),
  duration: random.pick([25, 50, span(random, 600)]),
  ease: random.pick(['linear', 'inOutQuad', 'outElastic', 'snap']),
  delay: random.pick([0, span(random, 300)]),
  repeat: random.pick([0, 1, 4, Infinity]),
  repeatDelay: random.pick([0, 50]),
  yoyo: random.chance(0.5),
});

const beat = (name, wait, times?) => ({ loop: [{ wait }, { do: name }], times });
const SCRIPTS = {
  scene: [{ do: 'open' }, { together: [beat('a', 50, 6), beat('b', 100, 3)] }, { until: 'go' }, beat('c', 33.3, 2)],
  waves: { loop: [beat('spawn', 70, 3), { until: 'go', timeout: 250 }, { do: 'clear' }] },
  drums: { together: [beat('high', 25), beat('low', 100), [{ until: 'go' }, { wait: 0 }, { do: 'crash' }]] },
};

/** Entities that move and have no component of the tool. */
const BYSTANDERS = [4, 5];

export const SCENARIOS = {
  Timer: {
    events: ['fired'],
    create: plain(core.createTimers),
    options: timerOptions,
    commands: [restartTimer, restartTimer, call('pause'), call('resume')],
  },
  NamedTimers: {
    events: ['rang'],
    create: plain(core.createNamedTimers),
    options: () => undefined,
    commands: [
      startNamed,
      startNamed,
      startNamed,
      (tool, entity, random) => tool[random.pick(['cancel', 'pause', 'resume'])](entity, random.pick(NAMES)),
    ],
  },
  Cooldown: {
    events: ['ready'],
    create: plain(core.createCooldowns),
    options: (random) => ({ duration: span(random, 600), charges: random.int(1, 3), empty: random.chance(0.5) }),
    commands: [call('use'), call('use'), (tool, entity, random) => tool.setSpeed(entity, random.pick([0, 0.3, 1, 2]))],
  },
  FireRate: {
    events: ['shot'],
    create: plain(core.createFireRates),
    options: (random) => ({ interval: random.pick([4, 70, span(random, 300)]) }),
    commands: [call('press'), call('release'), (tool, entity, random) => tool.setInterval(entity, span(random, 300))],
  },
  Fuse: {
    events: ['blast'],
    create: plain(core.createFuses),
    options: (random) => ({ duration: span(random, 1500), grace: random.pick([0, 200, Infinity]) }),
    commands: [call('throw'), call('catch')],
  },
  Stun: {
    events: ['stunned', 'freed', 'recovered', 'vulnerable'],
    create: plain(core.createStuns),
    options: (random) => ({
      duration: 200 + span(random, 600),
      immunity: span(random, 500),
      resetAfter: span(random, 500),
    }),
    commands: [call('hit')],
  },
  Hold: {
    events: ['completed'],
    create: plain(core.createHolds),
    options: (random) => ({ duration: span(random, 600), drain: random.pick([0, Infinity, span(random, 900)]) }),
    commands: [call('press'), call('press'), call('release')],
  },
  Blink: {
    events: ['warning', 'expired'],
    create: plain(core.createBlinks),
    options: (random) => ({
      duration: span(random, 2000),
      warning: random.pick([0, span(random, 1500), span(random, 1500)]),
    }),
    commands: [call('refill'), (tool, entity, random) => tool.refill(entity, span(random, 2000))],
  },
  Emitter: {
    events: ['particle'],
    create: plain(core.createEmitters),
    options: (random) => ({ rate: random.pick([0, 0.4, 7, 60, 500]) }),
    commands: [(tool, entity, random) => tool.setRate(entity, random.pick([0, 20, random.between(0.1, 300)]))],
  },
  Wallet: {
    events: ['landed'],
    create: plain(core.createWallets),
    options: (random) => ({ balance: random.int(0, 30) }),
    commands: [
      (tool, entity, random) =>
        tool.award(entity, random.int(0, 120), { flight: span(random, 900), stagger: random.pick([0, 50]) }),
      (tool, entity, random) => tool.spend(entity, random.int(0, 90)),
    ],
  },
  Clock: {
    events: ['unfrozen', 'unslowed'],
    create: plain(core.createClocks),
    options: () => undefined,
    commands: [
      (tool, entity, random) => tool.freeze(entity, span(random, 300)),
      (tool, entity, random) => tool.slow(entity, random.between(0.1, 2), span(random, 700)),
      call('pause'),
      call('resume'),
      call('resume'),
    ],
    ignoredFields: ['delta'],
  },
  Effect: {
    events: ['applied', 'tick', 'weakened', 'wornOff', 'cleansed'],
    create: (world) => core.createEffects(world, { kinds: KINDS }),
    options: () => undefined,
    commands: [
      applyEffect,
      applyEffect,
      (tool, entity, random) => [1, 2, 3].map(() => applyEffect(tool, entity, random)),
      (tool, entity, random) => random.chance(0.3) && tool.cleanse(entity, random.pick([undefined, 'poison'])),
    ],
  },
  Tween: {
    events: ['repeated', 'tweened'],
    create: (world, { x, y }) =>
      core.createTweens(world, { channels: { x, y }, curves: { snap: core.cubicBezier(0.3, 0, 0.1, 1.4) } }),
    ownsPositions: true,
    options: tweenPlan,
    commands: [
      (tool, entity, random) => tool.add(entity, tweenPlan(random)),
      backdated((tool, entity, random) => tool.add(entity, { ...tweenPlan(random), elapsed: 70 })),
      (tool, entity, random) => tool.retarget(entity, 'y', random.int(-9, 9)),
      (tool, entity, random) => tool[random.pick(['pause', 'cancel', 'finish'])](entity, random.pick(['x', undefined])),
      call('resume'),
    ],
  },
  Sequence: {
    events: ['cue', 'ended'],
    create: (world) => core.createSequences(world, { scripts: SCRIPTS }),
    options: (random) => ({ script: random.pick(Object.keys(SCRIPTS)) }),
    commands: [
      backdated((tool, entity, random) => random.chance(0.3) && tool.add(entity, { script: 'scene', elapsed: 170 })),
      (tool, entity) => tool.signal(entity, 'go'),
      (tool, entity, random) => tool[random.pick(['pause', 'resume', 'resume', 'skip'])](entity),
    ],
  },
  InputBuffer: {
    events: ['triggered', 'lapsed'],
    create: plain(core.createInputBuffers),
    options: (random) => ({ buffer: random.pick([0, span(random, 900)]), coyote: span(random, 900) }),
    commands: [
      call('press'),
      backdated((tool, entity, random) => tool.press(entity, span(random, 300))),
      call('open'),
      call('close'),
    ],
  },
  Grapple: {
    usesWorldTime: true,
    events: ['hit', 'arrived', 'missed', 'released', 'returned'],
    create: (world, position) => core.createGrapples(world, { position }),
    options: (random) => ({ radius: random.pick([0.5, 6]) }),
    commands: [
      (tool, entity, random) => tool.fire(entity, { target: random.pick(BYSTANDERS) }),
      (tool, entity, random) =>
        tool.fire(entity, {
          direction: { x: random.between(-1, 1), y: 1 },
          target: random.pick([undefined, ...BYSTANDERS]),
        }),
      call('release'),
    ],
  },
  Recording: {
    usesWorldTime: true,
    events: [],
    create: (world, { x, y }) =>
      core.createGhostRecorders(world, {
        channels: { x: { source: x, precision: 0.01 }, heading: { source: y, precision: 0.01, angle: true } },
      }),
    options: () => undefined,
    commands: [teleport, teleport, call('finish')],
    ignoredFields: ['step', 'from'],
    // A ghost takes the shorter arc, so a step must turn it by less than half a turn.
    maxSpeedY: 0.001,
  },
  Racer: {
    usesWorldTime: true,
    events: ['checkpoint', 'lap', 'finish'],
    create: (world, position) =>
      core.createRace(world, {
        position,
        laps: 2,
        checkpoints: [
          { x: -9, y: 0, radius: 8 },
          { x: 0, y: 0, radius: 60, direction: { x: 1, y: 0.1 } },
          { x: 9, y: 0, radius: 8 },
        ],
      }),
    options: () => ({ vehicle: 'Mule' }),
    commands: [
      call('start'),
      call('start'),
      teleport,
      (tool, entity, random) => random.chance(0.2) && tool.retire(entity),
    ],
    maxSpeedY: 0.002,
  },
};
