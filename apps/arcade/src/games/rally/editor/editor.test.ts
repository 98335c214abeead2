import { createRandom } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { decodeTrack, encodeTrack } from '../custom/code.ts';
import { drivingHash } from '../driving-hash.ts';
import { EIGHT } from '../testing/square.ts';
import { checkPlan } from '../tracks/check/check-plan.ts';
import { spotAt } from '../tracks/course.ts';
import { distanceBetween } from '../tracks/geometry.ts';
import { CUPS } from '../tracks/index.ts';
import { MOST } from '../tracks/limits.ts';
import { dragHandle, handlesOf, placeOf } from './map/handles.ts';
import { shiftView, toGround } from './map/view.ts';
import { addCorner, moveCorner, removeCorner, setRadius, startBefore } from './model/corners.ts';
import { partsOf, PLACED } from './model/parts.ts';
import { moveEnd, movePlaced, setFields } from './model/placed.ts';
import { planOf, roadOf } from './model/road.ts';
import { sketchOf, soundPlanOf } from './model/sketch.ts';
import { BLANK, openDesign } from './model/starts.ts';
import { addThing, THINGS } from './model/things.ts';
import { createSession } from './session.ts';

const BUILT_IN = Object.values(CUPS).flat();
const SEEDS = Array.from({ length: process.env.FULL ? 40 : 2 }, (_, seed) => seed);
const faultsOf = (design) => checkPlan(planOf(design)).map(({ id }) => id);

function open(design = BLANK) {
  const saved = [];
  return { saved, session: createSession(openDesign(encodeTrack(design)), (code) => saved.push(code)) };
}

/** Anything that a player can do, however unwise. */
function editAtRandom(session, random) {
  const design = session.design.value;
  const part = random.pick(partsOf(design));
  const corner = random.pick(partsOf(design, ['corners']));
  const near = ({ x, z }, reach) => ({ x: x + random.between(-reach, reach), z: z + random.between(-reach, reach) });
  session.selected.value = part;
  session.mark(random.between(0, 2000));
  function drag() {
    const handle = random.pick(handlesOf(design, part, 4).filter(({ kind }) => kind !== 'new-corner'));
    for (const reach of [10, random.pick([30, 30, 900])])
      session.show(dragHandle(design, handle, near(handle.at, reach)));
    session.finish();
  }
  random.pick([
    drag,
    drag,
    () => session.add(random.pick(Object.keys(THINGS))),
    () => session.add('corner'),
    () => session.remove(),
    () => session.finish(setRadius(design, corner.index, random.between(0, 250))),
    () => session.finish(setFields(design, corner, { y: random.between(-5, 20), shoulder: random.between(0, 9) })),
    () => session.finish(startBefore(design, corner.index)),
  ])();
}

describe('a session', () => {
  test.each(SEEDS)('undoes 50 edits and redoes them, through the same codes (seed %i)', (seed) => {
    const random = createRandom(seed, 'edits');
    const { session, saved } = open(seed % 2 ? random.pick(BUILT_IN) : BLANK);
    const first = session.code.value;
    while (saved.length < 50) {
      editAtRandom(session, random);
      // What is saved is what was on the screen, and it can always be drawn.
      const reopened = openDesign(session.code.value);
      expect(reopened).toMatchObject({ ...session.design.value, key: reopened.key });
      expect(session.sketch.value.road.slices.every(({ x, forwardX }) => Number.isFinite(x + forwardX))).toBe(true);
      expect(session.focus.value).toBeGreaterThanOrEqual(0);
    }
    const codes = [first, ...saved.splice(0)];
    while (session.canUndo.value) session.undo();
    expect(saved.splice(0)).toEqual(codes.toReversed().slice(1));
    while (session.canRedo.value) session.redo();
    expect(saved).toEqual(codes.slice(1));
  });

  test.each(BUILT_IN)('gives $key back unchanged', (plan) => {
    const { session } = open(plan);
    session.finish(moveCorner(session.design.value, 0, { x: 7, z: 7 }));
    session.undo();
    const back = decodeTrack(session.code.value);
    expect([drivingHash(back), back.look]).toEqual([drivingHash(plan), plan.look]);
  });

  test.each(BUILT_IN)('saves nothing when a corner of $key is put back where it was', (plan) => {
    const { session, saved } = open(plan);
    session.finish(moveCorner(session.design.value, 1, plan.corners[1]));
    expect(saved).toEqual([]);
  });

  test('makes one step of a drag, and none of one that is given up', () => {
    const { session, saved } = open();
    for (const x of [-140, -150, -160]) session.show(moveCorner(BLANK, 0, { x, z: 90 }));
    session.finish();
    session.startCorner(200);
    session.cancel();
    expect(saved.map((code) => decodeTrack(code).corners.map(({ x }) => x))).toEqual([[-160, -130, 130, 130]]);
    expect(session.selected.value).toBeUndefined();
  });

  test('lets go of a part that an undo takes away, and forgets what was undone at the next edit', () => {
    const { session } = open();
    session.add('crates');
    session.undo();
    expect(session.selected.value).toBeUndefined();
    session.add('jump');
    expect(session.canRedo.value).toBe(false);
  });
});

describe('the shape', () => {
  // On a stretch of the far straight that none of these edits moves.
  const dressed = ['jump', 'crates', 'tunnel', 'landmark'].reduce((design, name) => addThing(design, name, 450), BLANK);

  test.each([
    ['a corner moves', (design) => moveCorner(design, 0, { x: -130, z: 170 })],
    ['a corner is added', (design) => moveCorner(addCorner(design, 200), 1, { x: -130, z: 10 })],
    ['a corner is removed', (design) => removeCorner(design, 0)],
    ['a bend widens', (design) => setRadius(design, 0, 80)],
    ['the start line moves', (design) => startBefore(design, 1)],
  ])('keeps things on their ground when %s', (_, edit) => {
    const edited = edit(dressed);
    expect(edited.corners).not.toEqual(dressed.corners);
    for (const part of partsOf(dressed, PLACED)) {
      expect(distanceBetween(placeOf(dressed, part), placeOf(edited, part))).toBeLessThan(1.1);
    }
  });

  test('keeps what is on a bridge on it, and what is under it under it', () => {
    const eight = { ...BLANK, ...EIGHT };
    const crossings = roadOf(eight).slices.filter((slice) => distanceBetween(slice, { x: 0, z: -70 }) < 1.1);
    const crates = crossings.map(({ distance }) => Math.round(distance));
    const moved = moveCorner({ ...eight, crates }, 3, { x: -100, z: -50 });
    const isHigh = (design) => (distance) => spotAt(roadOf(design), distance).y > 6;
    expect(new Set(crates.map(isHigh(eight))).size).toBe(2);
    expect(moved.crates.map(isHigh(moved))).toEqual(crates.map(isHigh(eight)));
  });

  test('shrinks bends that would overlap, and widens one only as far as there is room', () => {
    // Two right angles 60 m apart have room for 30 m each.
    const narrow = moveCorner(moveCorner(BLANK, 1, { x: -130, z: 30 }), 2, { x: 130, z: 30 });
    expect(faultsOf(narrow)).toEqual([]);
    expect(narrow.corners.every(({ radius }) => radius <= 35)).toBe(true);
    // Its neighbour has 40 m of the 180.
    expect(setRadius(BLANK, 0, 200).corners[0].radius).toBe(139);
  });

  test('refuses what would leave no road', () => {
    const triangle = removeCorner(BLANK, 0);
    expect(removeCorner(triangle, 0)).toBe(triangle);
    expect(moveCorner(BLANK, 0, BLANK.corners[1])).toBe(BLANK);
    const heap = encodeTrack({ ...BLANK, corners: BLANK.corners.map(() => BLANK.corners[0]) });
    expect(() => openDesign(heap)).toThrow('too close');
  });
});

describe('things', () => {
  test.each(Object.keys(THINGS))('a new %s finds a place without a fault, even when asked for on the grid', (name) => {
    const design = addThing(BLANK, name, 0);
    expect(partsOf(design, PLACED)).toHaveLength(1);
    expect(faultsOf(design)).toEqual([]);
  });

  test('a fork slides along the lap as its handle is dragged along its lane', () => {
    const [design, part] = [
      { ...BLANK, forks: [{ risk: 'sand', from: 100, to: 600, width: 12 }] },
      { list: 'forks', index: 0 },
    ];
    const [start, at] = [spotAt(roadOf(design), 100), placeOf(design, part)];
    const onward = 10 / distanceBetween(start, at);
    const to = { x: at.x + (at.x - start.x) * onward, z: at.z + (at.z - start.z) * onward };
    expect(dragHandle(design, { kind: 'part', part, at }, to).forks).toMatchObject([{ from: 110, to: 610 }]);
  });

  test('a full list takes no more', () => {
    const full = { ...BLANK, crates: Array.from({ length: MOST.crates }, (_, row) => 50 * row) };
    expect(addThing(full, 'crates', 500)).toBe(full);
  });

  test('a patch keeps its size at the edges of the lap and the road, and its ends never cross', () => {
    const [design, part] = [addThing(BLANK, 'dash', 100), { list: 'patches', index: 0 }];
    expect(movePlaced(design, part, -50, 90).patches).toEqual([
      { surface: 'dash', from: 0, to: 7, left: 8, right: 14 },
    ]);
    const [{ from, to }] = moveEnd(design, part, 'to', 0).patches;
    expect(to).toBe(from + 1);
  });

  test('one with a fault is shown where it is, and left out of the scene', () => {
    const design = { ...BLANK, crates: [300], jumps: [{ from: 10, to: 20, height: 1 }] };
    expect(sketchOf(design).faults).toMatchObject([{ id: 'too-near-start', list: 'jumps', at: { z: 90 } }]);
    expect(soundPlanOf(design)).toMatchObject({ crates: [300], jumps: [] });
    expect(soundPlanOf(setFields(design, { list: 'corners', index: 0 }, { y: 60 }))).toBeUndefined();
  });
});

test('the map zooms about the pointer', () => {
  const pointer = { x: 100, z: -40 };
  const zoomed = shiftView({ x: 10, z: 20, scale: 2 }, pointer, pointer, 2);
  expect([zoomed.scale, toGround(zoomed, pointer)]).toEqual([4, { x: 60, z: 0 }]);
});

describe('a crowded map', () => {
  const design = { ...BLANK, crates: [200, 210] };
  const shown = (selected, scale) =>
    handlesOf(design, selected, scale).flatMap(({ part }) => (part?.list === 'crates' ? [part.index] : []));

  test('gives a handle to only one of two things that would overlap, until it is zoomed in', () => {
    expect(shown(undefined, 1)).toEqual([0]);
    expect(shown({ list: 'crates', index: 1 }, 1)).toEqual([1]);
    expect(shown(undefined, 3)).toEqual([1, 0]);
  });
});

test('a ride takes the arrow round the lap, until a part is chosen', () => {
  const session = createSession(BLANK, () => {});
  session.toggleRide();
  session.ride(roadOf(BLANK).length + 30);
  expect([session.isRiding.value, Math.round(session.marker.value)]).toEqual([true, 30]);
  session.add('crates');
  expect(session.isRiding.value).toBe(false);
});

test.each([
  [0, 24],
  [-3, -24],
  [40.4, 40],
  [-700, -100],
])('a landmark that is dropped %d m aside stands at %d m', (aside, offset) => {
  expect(addThing(BLANK, 'landmark', 100, aside).look.landmarks).toMatchObject([{ distance: 100, offset }]);
});
