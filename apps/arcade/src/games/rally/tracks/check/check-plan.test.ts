import { describe, expect, it } from 'vitest';
import { everything } from '../../testing/everything.ts';
import { corner, EIGHT, square, SQUARE } from '../../testing/square.ts';
import { TRACK_PLANS } from '../index.ts';
import { mirrorPlan } from '../mirror.ts';
import { checkPlan } from './check-plan.ts';

const withFirst = (changes) => ({ corners: SQUARE.with(0, { ...SQUARE[0], ...changes }) });
const scaled = (factor) => ({ corners: SQUARE.map(({ x, z }) => corner(x * factor, z * factor)) });
const hazard = (kind, distance, period = 12) => ({ kind, distance, side: 1, period, delay: 0 });
const fork = (changes = {}) => ({ forks: [{ risk: 'sand', from: 220, to: 340, width: 10, ...changes }] });
const NARROW = [
  corner(0, -100, { radius: 16 }),
  corner(34, -100, { radius: 16 }),
  corner(34, 100, { radius: 16 }),
  corner(0, 100, { radius: 16 }),
];
const U_SHAPE = [
  ...SQUARE.slice(0, 3),
  corner(135, 100),
  corner(135, -40),
  corner(65, -40),
  corner(65, 100),
  SQUARE[3],
];

it.each([...TRACK_PLANS, everything, square(), square(fork()), square(EIGHT)])(
  'accepts $key and its mirror',
  (plan) => {
    expect([checkPlan(plan), checkPlan(mirrorPlan(plan))]).toEqual([[], []]);
  },
);

// The square's straights are from 117 to 257 m, 304 to 444 m and 491 to 631 m, and its lap is 748 m.
it.each([
  ['out-of-range', { revision: 0 }],
  ['out-of-range', { width: 6 }],
  ['out-of-range', { shoulder: -1 }],
  ['out-of-range', withFirst({ radius: 0 })],
  ['out-of-range', { hazards: [{ ...hazard('train', 200), side: 0 }] }],
  ['malformed', { hazards: [hazard('comet', 200)] }],
  ['medals-out-of-order', { medals: { gold: 3, silver: 2, bronze: 1 } }],
  ['too-few-corners', { corners: SQUARE.slice(2) }],
  ['arcs-overlap', withFirst({ radius: 180 })],
  ['lap-too-short', scaled(0.4)],
  ['lap-too-long', { corners: [corner(-400, -400), corner(400, -400), corner(400, 400), corner(-400, 400)] }],
  ['bend-too-tight', withFirst({ radius: 10 })],
  ['hill-too-steep', withFirst({ y: 60 })],
  ['roads-too-close', { corners: NARROW, width: 22, shoulder: 3 }],
  ['roads-too-close', { corners: EIGHT.corners.map((each) => ({ ...each, y: each.y / 3 })) }],
  ['grid-in-bend', { corners: SQUARE.map((each) => ({ ...each, radius: 90 })) }],
  ['outside-lap', { jumps: [{ from: 900, to: 910, height: 1 }] }],
  ['outside-lap', { crates: [800] }],
  ['too-short', { patches: [{ surface: 'sand', from: 20, to: 9, left: 1, right: 3 }] }],
  ['too-short', { patches: [{ surface: 'sand', from: 9, to: 20, left: 3, right: 1 }] }],
  ['too-long', { patches: [{ surface: 'mud', from: 9, to: 200, left: 1, right: 3 }] }],
  ['too-near-start', { hazards: [hazard('train', 730)] }],
  ['too-near-start', { hazards: [hazard('boulders', 100)] }],
  ['overlap', { hazards: [hazard('cattle', 200)], ledges: [{ from: 150, to: 220, side: 1 }] }],
  ['overlap', { jumps: [{ from: 150, to: 162, height: 3, gap: 10 }], crates: [166] }],
  ['on-bridge', { ...EIGHT, ledges: [{ from: 400, to: 470, side: 0 }] }],
  ['under-bridge', { ...EIGHT, jumps: [{ from: 60, to: 70, height: 2 }] }],
  ['in-bend', { jumps: [{ from: 240, to: 252, height: 3, gap: 10 }] }],
  ['in-bend', { hazards: [hazard('train', 280)] }],
  ['in-bend', { ...withFirst({ radius: 18 }), ledges: [{ from: 60, to: 130, side: -1 }] }],
  ['ramp-too-steep', { jumps: [{ from: 150, to: 156, height: 4 }] }],
  ['gorge-too-wide', { jumps: [{ from: 130, to: 142, height: 2, gap: 30 }] }],
  ['hazard-too-often', { hazards: [hazard('train', 200, 5)] }],
  ['hazard-blocked', { corners: NARROW, width: 16, shoulder: 3, hazards: [hazard('cattle', 45)] }],
  ['fork-too-short', fork({ from: 130, to: 240 })],
  ['fork-too-sharp', fork({ risk: 'drop', from: 240, to: 380 })],
  ['fork-too-wide', { width: 10, shoulder: 1, ...fork({ width: 13 }) }],
  ['fork-uneven', { ...fork(), corners: SQUARE.with(1, { ...SQUARE[1], y: 20 }) }],
  ['fork-blocked', { corners: U_SHAPE, ...fork({ from: 150, to: 400 }) }],
])('finds %s (%#)', (id, changes) => {
  expect(checkPlan(square(changes)).map((fault) => fault.id)).toContain(id);
});

it('says which entry is at fault, and where', () => {
  const [fault] = checkPlan(square({ hazards: [hazard('cattle', 400), hazard('train', 187, 5)] }));
  expect(fault).toMatchObject({ id: 'hazard-too-often', list: 'hazards', index: 1 });
  expect([fault.at!.x, fault.at!.z]).toEqual([expect.closeTo(100, 0), expect.closeTo(-100, 0)]);
});

describe('a hostile plan is refused by name', () => {
  it.each([
    ['NaN', withFirst({ y: NaN }), { id: 'out-of-range', list: 'corners', index: 0, field: 'y' }],
    ['doubled corners', { corners: [SQUARE[0], ...SQUARE] }, { id: 'corners-too-close', index: 0 }],
    ['a side of 1,000 km', withFirst({ x: -1e6 }), { id: 'out-of-range', field: 'x' }],
    ['100,000 crates', { crates: Array(100_000).fill(50) }, { id: 'too-many', list: 'crates' }],
    [
      'a road that turns straight back',
      { corners: [corner(0, 0), corner(200, 0), corner(100, 0)] },
      { id: 'arcs-overlap' },
    ],
  ])('%s', (_, changes, fault) => {
    expect(checkPlan(square(changes))[0]).toMatchObject(fault);
  });

  it('whatever stands in place of any of its parts', () => {
    const spoil = (value, junk) => [
      junk,
      ...(typeof value === 'object'
        ? Object.keys(value).flatMap((key) =>
            spoil(value[key], junk).map((part) =>
              Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part }),
            ),
          )
        : []),
    ];
    const { key, look, ...driving } = everything;
    for (const junk of [null, NaN, Infinity, '7', true]) {
      for (const plan of spoil(driving, junk)) expect(checkPlan({ key, look, ...plan })).not.toEqual([]);
      expect(checkPlan(junk)).toEqual([{ id: 'malformed' }]);
    }
  });
});
