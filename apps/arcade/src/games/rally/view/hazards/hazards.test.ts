import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createCamera } from '../../../../stage/lens.ts';
import { DETAIL_LAYER } from '../../../../stage/quality.ts';
import { everything } from '../../testing/everything.ts';
import { square } from '../../testing/square.ts';
import { buildTrack } from '../../tracks/build.ts';
import { spotAt } from '../../tracks/course.ts';
import { distanceBetween } from '../../tracks/geometry.ts';
import { bodiesAt, WARNING_TIME } from '../../tracks/hazards.ts';
import { loadKit } from '../scenery/kit.ts';
import { createScenery } from '../scenery/scenery.ts';
import { readPost, shoveOf } from './signals.ts';
import { hazardCalls, hazardLoops } from './sound.ts';

await loadKit();
const track = buildTrack(everything);
const usual = createScenery(track, { isDraft: true });

/** Where each instance is drawn at a moment, for a camera 60 m before a distance. */
function drawnAt(time, distance, hasDetail = true, scenery = usual) {
  const pools = scenery.opaque.children.filter(({ isInstancedMesh }) => isInstancedMesh).slice(2);
  const [from, to] = [distance - 60, distance].map((along) => spotAt(scenery.track, along));
  const camera = createCamera([from.x, from.y + 40, from.z], [to.x, to.y, to.z]);
  Object.assign(camera, { fov: 120 }).updateProjectionMatrix();
  if (hasDetail) camera.layers.enable(DETAIL_LAYER);
  camera.updateMatrixWorld();
  scenery.update(0, time);
  scenery.prepare(camera, camera.position, true);
  return pools.flatMap((pool) =>
    Array.from({ length: pool.count }, (_, index) => {
      const matrix = new Matrix4();
      pool.getMatrixAt(index, matrix);
      return { isBody: pool.castShadow, at: new Vector3().setFromMatrixPosition(matrix) };
    }),
  );
}

describe.each(everything.hazards.map((plan, index) => ({ ...plan, hazard: track.hazards[index] })))(
  '$kind',
  ({ kind, distance, delay, period, hazard }) => {
    const arrives = 1000 * (delay + period);
    const zone = hazard.zones.find(({ from, to }) => distance >= from - 1 && distance <= to + 1);

    test('whatever can hit a kart is drawn where the rules have it, on the lowest quality too', () => {
      const time = arrives + 1500;
      const near = bodiesAt(track, hazard, time).filter((body) => distanceBetween(body, spotAt(track, distance)) < 30);
      expect(near.length).toBeGreaterThan(0);
      for (const hasDetail of [true, false]) {
        const drawn = drawnAt(time, distance, hasDetail).filter(({ isBody }) => isBody);
        for (const body of near)
          expect(Math.min(...drawn.map(({ at }) => distanceBetween(at, body)))).toBeLessThan(0.01);
      }
    });

    test('a moment looks the same whatever was drawn before it', () => {
      const first = drawnAt(arrives + 700, distance);
      expect(drawnAt(arrives + 1900, distance)).not.toEqual(first);
      drawnAt(-3000, 0);
      expect(drawnAt(arrives + 700, distance)).toEqual(first);
    });

    test('a lamp is lit all through the warning, and the arm is down a second before the hazard comes', () => {
      for (let early = WARNING_TIME - 10; early > 0; early -= 130) {
        const { lit, fallen } = readPost({ hazard, zone }, arrives - early);
        expect(lit).toContain(true);
        if (early < 1000) expect(fallen).toBe(1);
      }
    });

    test('it can be heard from 70 m before its stretch, two seconds before it comes', () => {
      const listener = spotAt(track, (hazard.line ? zone.distance : zone.from) - 70);
      const names = { train: 'bell', cattle: 'hooves', carts: 'carts', boulders: 'rumble' };
      const heard = hazardLoops(track, arrives + (hazard.line ? -2000 : (zone.leaves - 20) / hazard.speed - 2000));
      const sources = heard.filter(
        ({ name, at, earshot }) => name === names[kind] && distanceBetween(at, listener) < earshot,
      );
      expect(sources.length).toBeGreaterThan(0);
    });
  },
);

test('four herds of twelve on one straight are all drawn', () => {
  const hazards = [150, 180, 210, 240].map((distance) => ({ kind: 'cattle', distance, side: 1, period: 6, delay: 0 }));
  const scenery = createScenery(buildTrack(square({ hazards })), { isDraft: true });
  expect(drawnAt(7000, 190, true, scenery).filter(({ isBody }) => isBody)).toHaveLength(4 * 12);
});

test('a crossing is dark, open and silent between trains, and the whistle blows once for each', () => {
  const [train] = track.hazards;
  expect(readPost({ hazard: train, zone: train.zones[0] }, 12_000)).toEqual({ fallen: 0, lit: [false, false] });
  expect(hazardLoops(track, 12_000).map(({ name }) => name)).not.toContain('bell');
  const beats = Array.from({ length: 750 }, (_, beat) => beat * 32 + 1);
  const whistles = beats.filter((time) => hazardCalls(track, time, 32).some(({ name }) => name === 'train-whistle'));
  // It comes at 6 s and every 12 s, after 2.5 s of warning.
  expect(whistles.map((time) => Math.round(time / 100))).toEqual([35, 155]);
});

test.each([-1, 1])('the gate on side %i swings ahead of a kart that runs it, and shuts behind', (side) => {
  // The road runs towards -z, and the arm reaches 9 m across it.
  const post = { foot: new Vector3(side * 12, 0, 0), heading: 0, side, arm: 9 };
  const shove = (z, x = side * 6, y = 0) => shoveOf(post, [{ x, y, z }]);
  expect([shove(5), shove(-30), shove(0, -side * 6), shove(0, side * 6, 9)]).toEqual([0, 0, 0, 0]);
  // Where the arm crosses the kart's line, it is ahead of the kart.
  for (const z of [1, 0, -2, -4, -6]) expect(6 * Math.tan(shove(z))).toBeGreaterThan(-z + 1);
});
