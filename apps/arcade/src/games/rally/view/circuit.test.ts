import { Scene, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Batch } from '../../../art/mesh/batch.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { createCamera, projectToPage } from '../../../stage/lens.ts';
import { DETAIL_LAYER } from '../../../stage/quality.ts';
import { DRIVERS, drive } from '../testing/drive.ts';
import { square } from '../testing/square.ts';
import { viewSetup } from '../testing/view-setup.ts';
import { buildTrack } from '../tracks/build.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { MOST, RANGES, SHORTEST_PERIOD } from '../tracks/limits.ts';
import { locate } from '../tracks/locate.ts';
import { createChaseCamera } from './camera/chase-camera.ts';
import { createCircuit } from './circuit.ts';
import { DETAILED_RIVALS } from './karts/kart-view.ts';
import { costOf, film, screenOf, trianglesOf } from './testing/film.ts';

const BUDGET = { calls: 60, triangles: 200_000 };
const LOWEST_BUDGET = { calls: 30, triangles: 60_000 };
const SCREENS = [screenOf(1280, 720), screenOf(390, 844)];

/** Drives into every wall, both ways round. */
const swerver = () => (sight) => ({
  accelerate: true,
  left: sight.time % 9000 < 2500,
  right: sight.time % 9000 > 5500,
});

/** Every kart in view with as many as may be in full detail, and every pool of effects full at once. */
function worstCast({ kartViews, tools }, camera) {
  const costs = (mesh) =>
    ['onBeforeRender', ...(mesh.castShadow ? ['onBeforeShadow'] : [])].map((hook) =>
      trianglesOf(mesh, hook, camera, mesh.instanceMatrix?.count),
    );
  const models = kartViews.map(({ model }) => model.object.children.filter((child) => child.isMesh).map(costs));
  const karts = models
    .sort(([one], [other]) => other[0] - one[0])
    .flatMap(([near, far], rank) => (rank <= DETAILED_RIVALS ? near : far));
  const draws = [...karts, ...[...tools.movers, ...tools.overlays].flatMap(costs)];
  return { calls: draws.length, triangles: draws.reduce((sum, triangles) => sum + triangles) };
}

function raise(most, cost) {
  for (const measure in most) most[measure] = Math.max(most[measure], cost[measure]);
}

function expectKartInSight(race, kartView, camera, { area }) {
  const { x, y, z } = kartView.position;
  expect(projectToPage(camera, area, new Vector3(x, y + 1, z)).visible).toBe(true);
  const under = locate(race.track, camera.position.x, camera.position.z, race.Ground[race.karts()[0]].distance);
  if (under.fenced) expect(under.clearance).toBeGreaterThan(0);
  expect(camera.position.y).toBeGreaterThan(under.height + 1);
}

describe.each(process.env.FULL ? TRACK_PLANS : [TRACK_PLANS[0], TRACK_PLANS.at(-1)])('$key', ({ key: track }) => {
  test('all round the lap a viewport shows the kart, ahead and looking back, within budget whatever rivals and effects do', () => {
    const { circuit, frames } = film({ track, level: 'hard' }, DRIVERS.drifter, { hz: 20 });
    const { scene, kartViews } = circuit;
    const scenery = scene.children.find((child) => child instanceof Scene);
    const opaque = scene.children.find((child) => child instanceof Batch).entries.at(-1).mesh.parent;
    const views = [false, true].flatMap((looksBack) =>
      SCREENS.map((screen) => ({ screen, chase: Object.assign(createChaseCamera(kartViews[0]), { looksBack }) })),
    );
    const [most, lowest] = [
      { calls: 0, triangles: 0 },
      { calls: 0, triangles: 0 },
    ];
    for (const frame of frames) {
      views.forEach(({ chase, screen }) => {
        chase.update(frame, screen, frame.elapsed, false);
        expectKartInSight(frame.race, kartViews[0], chase.camera, screen);
        const { camera, focus } = chase;
        camera.layers.disable(DETAIL_LAYER);
        circuit.prepare(camera, focus, 0, false, chase.looksBack);
        raise(lowest, costOf([scene], scene, camera));
        camera.layers.enable(DETAIL_LAYER);
        circuit.prepare(camera, focus, 0, false, chase.looksBack);
        raise(most, costOf([scenery, opaque], scene, camera));
      });
      if (frame.race.timing.Racer.lap[frame.race.karts()[0]] > 1) break;
    }
    const cast = worstCast(circuit, views[0].chase.camera);
    if (process.env.FULL) console.info(track, { scenery: most, cast, lowest });
    expect(most.triangles).toBeGreaterThan(0);
    expect(most.calls + cast.calls).toBeLessThanOrEqual(BUDGET.calls);
    expect(most.triangles + cast.triangles).toBeLessThanOrEqual(BUDGET.triangles);
    expect(lowest.calls).toBeLessThanOrEqual(LOWEST_BUDGET.calls);
    expect(lowest.triangles).toBeLessThanOrEqual(LOWEST_BUDGET.triangles);
  });

  test('the camera stays between the walls and keeps a kart that hits them all in the picture', () => {
    const { circuit, frames } = film({ track, mode: 'trial' }, swerver, { hz: 20 });
    const [kartView] = circuit.kartViews;
    const chases = SCREENS.map(() => createChaseCamera(kartView));
    for (const frame of frames) {
      chases.forEach((chase, screen) => {
        if (frame.events.some(({ type }) => type === 'rescue')) chase.cut();
        chase.update(frame, SCREENS[screen], frame.elapsed, false);
        expectKartInSight(frame.race, kartView, chase.camera, SCREENS[screen]);
      });
      if (frame.race.state.time > (process.env.FULL ? 120_000 : 18_000)) break;
    }
  });
});

test('a stick is drawn only while it exists, although its id is used again', () => {
  const { circuit, frames } = film({ mode: 'race', level: 'hard' }, DRIVERS.plain, { hz: 10 });
  const gone = new Set();
  let last = [];
  for (const { race } of frames) {
    expect(circuit.tools.sticks.mesh.count).toBe(race.sticks().length);
    for (const id of last) if (!race.sticks().includes(id)) gone.add(id);
    last = [...race.sticks()];
    if ([...race.sticks(), ...race.ropes()].some((id) => gone.has(id))) return;
  }
  expect.unreachable('No id came twice');
});

test('the batch has room for every pool full at once, with four viewports and the most herds on the widest road', () => {
  const hazards = times(MOST.hazards, (herd) => ({
    kind: 'cattle',
    distance: 150 + 60 * herd,
    side: 1,
    period: SHORTEST_PERIOD.cattle,
    delay: 0,
  }));
  const { width, shoulder } = RANGES.track;
  const circuit = createCircuit(viewSetup({ players: '4' }), 4);
  circuit.open(buildTrack(square({ hazards, width: width.max, shoulder: shoulder.max })));
  const batch = circuit.scene.children.find((child) => child instanceof Batch);
  for (const { mesh } of batch.entries) Object.assign(mesh, { visible: true, count: mesh.instanceMatrix?.count ?? 1 });
  const camera = createCamera();
  camera.layers.enableAll();
  expect(() => batch.prepare(camera)).not.toThrow();
});

describe('the ghost', () => {
  const { result, you } = drive(DRIVERS.drifter, { mode: 'trial' });

  test.each([30, 60, 144])('is drawn crossing the line at its recorded time at %i Hz', (hz) => {
    const { circuit, frames, simulation } = film({ mode: 'trial' }, () => () => ({ accelerate: false }), { hz });
    const { x, z, forwardX, forwardZ } = simulation.race.track.slices[0];
    circuit.ghosts.show([{ name: 'Ann', tint: 'red', result }]);
    const object = circuit.ghosts.group.children.at(-1);
    const seen = [];
    for (const { race, alpha } of frames) {
      if (race.state.time > you.time + 100) break;
      const past = (object.position.x - x) * forwardX + (object.position.z - z) * forwardZ;
      if (object.visible) seen.push({ time: race.state.time - 8 * (1 - alpha), past });
    }
    const [before, last] = seen.slice(-2);
    const arrival = last.time - (last.past * (last.time - before.time)) / (last.past - before.past);
    // Its positions are kept to 4 cm, which is a millisecond at racing speed.
    expect(Math.abs(arrival - you.time)).toBeLessThan(2);
    expect(object.visible).toBe(false);
  });

  test.each(process.env.FULL ? TRACK_PLANS : [TRACK_PLANS[0]])(
    'and two more fit the lowest budget on $key',
    ({ key }) => {
      const { circuit, frames } = film({ mode: 'trial', track: key }, DRIVERS.plain, { hz: 5 });
      const { scene, kartViews, ghosts } = circuit;
      const chase = createChaseCamera(kartViews[0]);
      const most = { calls: 0, triangles: 0 };
      chase.camera.layers.disable(DETAIL_LAYER);
      ghosts.show(['red', 'green', 'blue'].map((tint) => ({ name: tint, tint, result })));
      for (const frame of frames) {
        for (const { position } of ghosts.onTrack()) position.copy(kartViews[0].position);
        chase.update(frame, SCREENS[0], frame.elapsed, false);
        circuit.prepare(chase.camera, chase.focus);
        raise(most, costOf([scene], scene, chase.camera));
        if (frame.race.state.time > 40_000) break;
      }
      if (process.env.FULL) console.info(key, most);
      expect(ghosts.onTrack()).toHaveLength(3);
      expect(most.calls).toBeLessThanOrEqual(LOWEST_BUDGET.calls);
      expect(most.triangles).toBeLessThanOrEqual(LOWEST_BUDGET.triangles);
    },
  );

  test('drives on once the rules have stopped, as the player’s kart does', () => {
    const { circuit, frames } = film({ mode: 'trial' }, DRIVERS.plain, { hz: 10 });
    circuit.ghosts.show([{ name: 'Ann', tint: 'red', result }]);
    let frame;
    do frame = frames.next().value;
    while (frame.race.state.time < 5000);
    const [{ position }] = circuit.ghosts.onTrack();
    circuit.update({ ...frame, isOver: true, overFor: 1000 });
    const aSecondOn = position.clone();
    circuit.update({
      ...frame,
      race: { ...frame.race, state: { ...frame.race.state, time: frame.race.state.time + 1000 } },
    });
    expect(aSecondOn.distanceTo(position)).toBeCloseTo(0);
  });

  test('stays away when its recording is damaged', () => {
    const { circuit, frames } = film({ mode: 'trial' }, DRIVERS.plain, { hz: 20 });
    const trial = { ...result.trial, ghost: result.trial.ghost.slice(0, 40) };
    circuit.ghosts.show([{ name: 'Ann', tint: 'red', result: { ...result, trial } }]);
    for (const { race } of frames) if (race.state.time > 500) break;
    expect(circuit.ghosts.onTrack()).toEqual([]);
  });

  test('that arrives in mid-race is where it would have been, and the others keep their models', () => {
    const { circuit, frames } = film({ mode: 'trial' }, DRIVERS.plain, { hz: 10 });
    const [early, late] = ['red', 'blue'].map((tint) => ({ name: tint, tint, result }));
    circuit.ghosts.show([early]);
    while (frames.next().value.race.state.time < 5000);
    const [{ model }] = circuit.ghosts.onTrack();
    circuit.ghosts.show([late, early]);
    frames.next();
    const [second, first] = circuit.ghosts.onTrack();
    expect(second.position).toEqual(first.position);
    expect(first.model).toBe(model);
  });
});
