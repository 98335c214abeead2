import { Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { times } from '../../../../art/mesh/patterns.ts';
import { buildTrack, trackOf } from '../../tracks/build.ts';
import { sliceAt } from '../../tracks/course.ts';
import { TRACK_PLANS } from '../../tracks/index.ts';
import { landmarkPlots } from './landmarks/place.ts';
import { loadKit } from './kit.ts';
import { createScenery } from './scenery.ts';
import { drivablePlots, gapTo, roadPoint } from './site/ground-plan.ts';

await loadKit();

const DOWN = new Vector3(0, -1, 0);
/** Metres. Fence posts and signs stand on the wall, and so reach a little way in. */
const LEEWAY = 1;
/** Above the kerbs and rails, and below the bunting and beams: the air that karts and the camera use. */
const AIR = { from: 0.5, to: 5.7 };

describe.each(TRACK_PLANS)('$name', ({ key }) => {
  const track = trackOf(key);
  const [ground, ...rest] = createScenery(track).root.children;
  const chunks = rest.filter(({ castShadow }) => castShadow);

  test('the ground is drawn where the rules have it, from wall to wall', () => {
    const places = process.env.FULL ? 400 : 40;
    times(places, (place) => {
      const distance = ((place + 0.5) / places) * track.length;
      const offset = (((place * 0.382) % 1) * 2 - 1) * (sliceAt(track, distance).wall - LEEWAY);
      const [hit] = new Raycaster(roadPoint(track, distance, offset, 3), DOWN).intersectObjects(
        [ground, ...chunks],
        false,
      );
      expect(Math.abs(hit.distance - 3), `at ${distance} m`).toBeLessThan(0.15);
    });
  });

  test('nothing stands between the walls', () => {
    const plots = drivablePlots(track).map((plot) => ({ ...plot, y: roadPoint(track, plot.distance).y }));
    const corner = new Vector3();
    const intruders = [];
    for (const { position } of chunks.map(({ geometry }) => geometry.attributes)) {
      for (let index = 0; index < position.count; index += process.env.FULL ? 1 : 11) {
        const { x, y, z } = corner.fromBufferAttribute(position, index);
        const over = plots.filter((plot) => Math.abs(plot.x - x) < plot.radius && gapTo(plot, x, z) < -LEEWAY);
        const isInTheAir = (plot) => y > plot.y + AIR.from && y < plot.y + AIR.to;
        if (over.length > 0 && over.every(isInTheAir)) intruders.push(Math.round(over[0].distance));
      }
    }
    expect([...new Set(intruders)]).toEqual([]);
  });
});

test('a track with no landmarks is still dressed, from its plan alone', () => {
  const [plan] = TRACK_PLANS;
  const mirrored = plan.corners.map((corner) => ({ ...corner, x: -corner.x }));
  const track = buildTrack({
    ...plan,
    corners: mirrored,
    look: { theme: 'dunes', landmarks: [], tunnels: [], towns: [] },
  });
  const chunks = createScenery(track).root.children.filter(({ castShadow }) => castShadow);
  expect(chunks.length).toBeGreaterThan(1);
  for (const { geometry } of chunks) expect(geometry.index.count / 3).toBeGreaterThan(1000);
});

test('an unknown landmark is refused by name', () => {
  const track = trackOf('red-canyon');
  const look = { ...track.plan.look, landmarks: [{ kind: 'lighthouse', distance: 10, offset: 30 }] };
  expect(() => landmarkPlots({ ...track, plan: { ...track.plan, look } })).toThrow(/red-canyon.*"lighthouse".*arch/);
});
