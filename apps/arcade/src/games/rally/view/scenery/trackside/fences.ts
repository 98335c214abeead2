import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { vary } from '../../../../../art/mesh/colour.ts';
import { jitter } from '../../../../../art/mesh/random.ts';
import { lantern } from '../../../../../art/scenery/props.ts';
import { distanceBetween } from '../../../tracks/geometry.ts';
import type { Point, Track } from '../../../tracks/track.ts';
import { covers, nearestSlice } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { inTurn, type Steps } from '../steps.ts';

const POST_SPACING = 3; // m
const POSTS_TO_A_LAMP = 9;

const above = ({ x, y, z }: Point, rise: number) => new Vector3(x, y + rise, z);

/** The walls stop just short of each other at a shortcut's mouths. These close the corners. */
function joints({ walls }: Track): Point[][] {
  const ends = walls.flatMap((wall) => [wall[0], wall.at(-1)!]);
  const isCorner = (gap: number) => gap > 0.3 && gap < POST_SPACING + 1;
  return ends.flatMap((end, index) =>
    ends
      .slice(0, index)
      .filter((other) => isCorner(distanceBetween(end, other)))
      .map((other) => [end, other]),
  );
}

/** A fence along every wall of the rules, but for the tunnels, whose rock does the job. */
export function* buildFences({ track, theme, layersAt, isDraft }: Site): Steps {
  for (const wall of [...track.walls, ...joints(track)]) {
    const posts = [wall[0]];
    for (const point of wall) {
      if (distanceBetween(posts.at(-1)!, point) >= POST_SPACING || point === wall.at(-1)) posts.push(point);
    }
    yield* inTurn(posts, (post, index) => {
      const { distance, heading } = nearestSlice(track, post);
      if (covers(track.plan.look.tunnels, distance, -2)) return;
      const { standIn, large, medium } = layersAt(distance);
      const next = posts[index + 1];
      const rotation = [jitter(0.06), heading, jitter(0.06)] as const;
      medium.plank(vary(theme.fence.post), [0.3, 2.5, 0.3], above(post, 0.2), { rotation, shade: 0.7 });
      if (theme.lamps && index % POSTS_TO_A_LAMP === 0) lampPost(medium, post);
      if (!next) return;
      const rail = (builder: Builder, rise: number, sides: number) =>
        builder.rod(vary(theme.fence.rail), above(post, rise + jitter(0.05)), above(next, rise + jitter(0.05)), 0.12, {
          sides,
          open: true,
        });
      if (!isDraft) rail(medium, 0.5, 4);
      rail(large, 1.05, 3);
      if (index % 2) standIn.rod(theme.fence.post, above(post, -0.3), above(post, 1.3), 0.14, { sides: 3, open: true });
    });
  }
}

function lampPost(medium: Builder, post: Point): void {
  medium.plank(PALETTE.woodDark, [0.2, 2.4, 0.2], above(post, 2.4));
  lantern(medium, above(post, 3.9), 1.7);
}
