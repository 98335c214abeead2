import { createRandom } from '@sundown/core';
import { Box3, Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { times } from '../../../../art/mesh/patterns.ts';
import { FALL } from '../../rules/world/tuning.ts';
import { everything } from '../../testing/everything.ts';
import { corner, square } from '../../testing/square.ts';
import { wildPlan } from '../../testing/wild-plans.ts';
import { buildTrack, trackOf } from '../../tracks/build.ts';
import { checkPlan } from '../../tracks/check/check-plan.ts';
import { layCourse, sliceAt } from '../../tracks/course.ts';
import { forkSpot } from '../../tracks/forks.ts';
import { CUPS, mirrorKey, planOf, TRACK_PLANS } from '../../tracks/index.ts';
import { locate } from '../../tracks/locate.ts';
import { LANDMARK_KINDS, THEME_KEYS } from '../../tracks/look.ts';
import { mirrorPlan } from '../../tracks/mirror.ts';
import { fitLook, landmarks, themes } from '../features.ts';
import { loadKit } from './kit.ts';
import { landmarkPlots } from './landmarks/place.ts';
import { createScenery } from './scenery.ts';
import { bedPoint, covers, drivablePlots, gapTo, roadPoint } from './site/ground-plan.ts';

await loadKit();

const DOWN = new Vector3(0, -1, 0);
/** Metres. Fence posts and signs stand on the wall, and so reach a little way in. */
const LEEWAY = 1;
/** Above the kerbs and rails, and below the bunting and beams: the air that karts and the camera use. */
const AIR = { from: 0.5, to: 5.7 };
/** On a narrow road with a careless look, leaves may hang into the camera's share of that. */
const KARTS_AIR = 3;

const { FULL } = process.env;

/** As careless a look as a plan can have: every kind of landmark, anywhere, with tunnels and towns over anything. */
function overdressed(plan, seed) {
  const random = createRandom(seed, 'look');
  const { length } = layCourse(plan);
  const anySpan = () => ((from) => ({ from, to: from + length / 4 }))(random.between(0, 0.7 * length));
  const landmarks = times(24, () => ({
    kind: random.pick(LANDMARK_KINDS),
    distance: random.between(0, length),
    offset: random.pick([0, random.between(-45, 45)]),
  }));
  const theme = THEME_KEYS[seed % THEME_KEYS.length];
  return { ...plan, look: { theme, landmarks, tunnels: times(2, anySpan), towns: [anySpan()] } };
}

const PLANS = [
  ...TRACK_PLANS,
  { ...mirrorPlan(everything), key: 'everything-mirror' },
  ...(FULL ? [everything, ...TRACK_PLANS.map(({ key }) => planOf(mirrorKey(key)))] : []),
  ...times(FULL ? 24 : 1, (seed) => overdressed(wildPlan(seed), seed)),
];

describe.each(PLANS)('$key', (plan) => {
  const track = buildTrack(plan);
  const { solids } = createScenery(track);
  const chunks = solids.filter(({ castShadow }) => castShadow);
  /** Metres down to what is drawn under a point. */
  const depthUnder = ({ x, y, z }) =>
    new Raycaster(new Vector3(x, y + 3, z), DOWN).intersectObjects(solids, false)[0].distance - 3;

  test('the ground is drawn where the rules have it, from wall to wall', () => {
    const places = FULL ? 200 : 24;
    times(places, (place) => {
      const distance = ((place + 0.5) / places) * track.length;
      if (covers(track.gorges, distance, 0.5)) return;
      const offset = (((place * 0.382) % 1) * 2 - 1) * (sliceAt(track, distance).wall - LEEWAY);
      expect(Math.abs(depthUnder(roadPoint(track, distance, offset))), `at ${distance} m`).toBeLessThan(0.2);
    });
  });

  const drops = [
    ...track.gorges.filter(({ from, to }) => to - from > 6).map(({ from, to }) => bedPoint(track, (from + to) / 2)),
    ...plan.ledges.map(({ from, to, side }) =>
      bedPoint(track, (from + to) / 2, (side || 1) * (sliceAt(track, (from + to) / 2).wall + 3)),
    ),
    ...track.forks
      .filter(({ risk }) => risk === 'drop')
      .map((fork) => forkSpot(fork, fork.length / 2, -fork.roadSide * (fork.halfWidth + 3))),
  ];
  test.runIf(drops.length > 0)('wherever a kart can fall, there is as far to fall as the rules let it', () => {
    for (const drop of drops) expect(depthUnder(drop), JSON.stringify(drop)).toBeGreaterThan(FALL.depth);
  });

  test('nothing stands between the walls', () => {
    const plots = drivablePlots(track);
    const vertex = new Vector3();
    const intruders = [];
    for (const { position } of chunks.map(({ geometry }) => geometry.attributes)) {
      for (let index = 0; index < position.count; index += FULL ? 3 : 17) {
        const { x, y, z } = vertex.fromBufferAttribute(position, index);
        const over = plots.filter((plot) => Math.abs(plot.x - x) < plot.radius && gapTo(plot, x, z) < -LEEWAY);
        const heights = over
          .map(({ distance }) => locate(track, x, z, distance))
          .filter(({ clearance }) => clearance > LEEWAY);
        const isInTheAir = ({ height }) =>
          y > height + AIR.from && y < height + (plan.key.startsWith('wild') ? KARTS_AIR : AIR.to);
        const isRoad = ({ height }) => Math.abs(y - height) < AIR.from + 0.2;
        if (heights.some(isInTheAir) && !heights.some(isRoad)) intruders.push(Math.round(over[0].distance));
      }
    }
    expect([...new Set(intruders)]).toEqual([]);
  });
});

// The road runs north along x = 0 from its start line at z = 0, and comes back 6.5 m over itself along another z.
test.each([
  ['the start gantry', 0, {}],
  [
    'the posts and the portal of mine carts',
    -60,
    { hazards: [{ kind: 'carts', distance: 166, side: 1, period: 5, delay: 0 }] },
  ],
  ['a town’s bunting', -60, { look: { ...square().look, towns: [{ from: 41, to: 70 }] } }],
])('a low bridge is not pierced by %s', (_, z, changes) => {
  const raised = { y: 6.5 };
  const corners = [
    corner(0, -230),
    corner(100, -230),
    corner(100, z, raised),
    corner(-100, z, raised),
    corner(-100, 230),
    corner(0, 230),
  ];
  const plan = square({ corners, ...changes });
  expect(checkPlan(plan)).toEqual([]);
  const inside = plan.width / 2 + plan.shoulder - LEEWAY;
  const air = new Box3(
    new Vector3(-30, raised.y + AIR.from, z - inside),
    new Vector3(30, raised.y + AIR.to, z + inside),
  );
  const face = new Triangle();
  let intruders = 0;
  for (const { geometry } of createScenery(buildTrack(plan), { isDraft: true }).solids) {
    const { index, attributes } = geometry;
    for (let at = 0; at < index.count; at += 3) {
      face.setFromAttributeAndIndices(attributes.position, index.getX(at), index.getX(at + 1), index.getX(at + 2));
      if (air.intersectsTriangle(face)) intruders++;
    }
  }
  expect(intruders).toBe(0);
});

test('every theme and landmark that a plan may name can be drawn, and no track of ours loses any of its look', () => {
  expect(Object.keys(themes).sort()).toEqual(THEME_KEYS.toSorted());
  expect(Object.keys(landmarks).sort()).toEqual(LANDMARK_KINDS.toSorted());
  for (const { key, look } of CUPS.frontier)
    expect(fitLook(trackOf(key)).plan.look.landmarks, key).toEqual(look.landmarks);
});

test('a draft has the same road, and less beside it', () => {
  const [draft, whole] = [true, false].map((isDraft) => createScenery(trackOf('crazy-eight'), { isDraft }).solids);
  const corners = (solids) => solids.reduce((sum, { geometry }) => sum + geometry.index.count, 0);
  const onBridge = new Raycaster(roadPoint(trackOf('crazy-eight'), 400, 0, 3), DOWN);
  expect(onBridge.intersectObjects(draft, false)[0].distance).toBeCloseTo(3, 1);
  expect(corners(draft)).toBeLessThan(0.75 * corners(whole));
});

test('a track with no landmarks is still dressed, from its plan alone', () => {
  const [plan] = TRACK_PLANS;
  const mirrored = plan.corners.map((corner) => ({ ...corner, x: -corner.x }));
  const track = buildTrack({
    ...plan,
    corners: mirrored,
    look: { theme: 'dunes', landmarks: [], tunnels: [], towns: [] },
  });
  const chunks = createScenery(track).solids.filter(({ castShadow }) => castShadow);
  expect(chunks.length).toBeGreaterThan(1);
  for (const { geometry } of chunks) expect(geometry.index.count / 3).toBeGreaterThan(1000);
});

test('an unknown landmark is refused by name', () => {
  const track = trackOf('red-canyon');
  const look = { ...track.plan.look, landmarks: [{ kind: 'lighthouse', distance: 10, offset: 30 }] };
  expect(() => landmarkPlots({ ...track, plan: { ...track.plan, look } })).toThrow(/red-canyon.*"lighthouse".*arch/);
});
