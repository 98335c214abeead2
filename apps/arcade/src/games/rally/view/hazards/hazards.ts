import { type Camera, type Frustum, MathUtils, Sphere } from 'three';
import type { Halos } from '../../../../art/mesh/halos.ts';
import { depthFrom } from '../../../../stage/lens.ts';
import { showsDetail } from '../../../../stage/quality.ts';
import { bodiesAt, type Body } from '../../tracks/hazards.ts';
import type { Hazard, Point, Track } from '../../tracks/track.ts';
import { createInstancedModel } from '../common/instanced-model.ts';
import type { Site } from '../scenery/site/site.ts';
import { createBodies, mostBlocks } from './bodies.ts';
import { block } from './models.ts';
import { BLOCKS_OF_A_POST, drawPost, lampHalo, raisePosts, readPost } from './signals.ts';
import { leadOf, wayPoint } from './ways.ts';

/** Metres from the camera within which a hazard is drawn, with detail and without. Even the shorter is 4 s of driving. */
const REACH = { detail: 230, plain: 125 };
/** Metres round a body that its smoke, its shadow or its arrows may take. */
const EXTENT = { train: 26, cattle: 9, carts: 5, boulders: 30, post: 10 };

/** A tall body between the camera and its kart shrinks to `least`, so as to hide nothing. Metres from the camera. */
const SINKS = { from: 7, to: 2, least: 0.3 };

function scaleFor(camera: Camera, body: Body): number {
  const depth = depthFrom(camera, [body.x, camera.position.y, body.z]);
  return MathUtils.lerp(SINKS.least, 1, MathUtils.smoothstep(depth, SINKS.to, SINKS.from));
}

/** The rules' bodies on the ground as it is drawn, and any boulder that is still on its chute. */
function bodiesOf(track: Track, hazard: Hazard, time: number): Body[] {
  const lead = leadOf(hazard);
  const coming = lead ? bodiesAt(track, hazard, time + lead / hazard.speed).filter(({ along }) => along < lead) : [];
  return [...bodiesAt(track, hazard, time), ...coming.map((body) => ({ ...body, along: body.along - lead }))].map(
    (body) => ({ ...body, ...wayPoint(track, hazard, body.along, body.pass, hazard.members[body.member].aside) }),
  );
}

/** All of a track's hazards and their signals. They keep no state, so any moment can be drawn after any other. */
export function createHazards(site: Site) {
  const { track, theme } = site;
  const posts = raisePosts(site);
  const blocks = createInstancedModel(block, Math.max(1, BLOCKS_OF_A_POST * posts.length + mostBlocks(track)));
  const { draws, pools } = createBodies(track, theme, blocks);
  const lamps = posts.flatMap((post) => post.lamps.map((lamp) => lampHalo(lamp, false)));
  const bounds = new Sphere();
  let bodies: Body[][] = [];
  let now = 0;
  let karts: readonly Point[] = [];
  return {
    meshes: [blocks, ...pools].map(({ mesh }) => mesh),
    /** These must be the first of the halos that `update` is given. */
    lamps,
    update(time: number, halos: Halos, places: readonly Point[]) {
      now = time;
      karts = places;
      bodies = track.hazards.map((hazard) => bodiesOf(track, hazard, time));
      posts.forEach((post, index) =>
        readPost(post, time).lit.forEach((isLit, lamp) => {
          const slot = 2 * index + lamp;
          const wasLit = lamps[slot].size > 0;
          if (isLit !== wasLit) halos.set(slot, (lamps[slot] = lampHalo(post.lamps[lamp], isLit)));
        }),
      );
    },
    prepare(camera: Camera, view: Frustum) {
      const reach = showsDetail(camera) ? REACH.detail : REACH.plain;
      const isSeen = (point: Point, extent: number) => {
        bounds.center.copy(point);
        bounds.radius = extent;
        return bounds.center.distanceTo(camera.position) < reach && view.intersectsSphere(bounds);
      };
      for (const pool of [blocks, ...pools]) pool.clear();
      for (const post of posts) if (isSeen(post.foot, EXTENT.post)) drawPost(blocks, post, now, karts);
      bodies.forEach((moving, index) => {
        const hazard = track.hazards[index];
        for (const body of moving)
          if (isSeen(body, EXTENT[hazard.kind])) draws.get(hazard.kind)!(hazard, body, scaleFor(camera, body));
      });
    },
  };
}
