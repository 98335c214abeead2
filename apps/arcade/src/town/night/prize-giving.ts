import { ease, tween } from '@sundown/core';
import { Group, Vector3 } from 'three';
import { arch, mirror } from '../../art/mesh/patterns.ts';
import { asDetail } from '../../stage/quality.ts';
import { CUES, hostMarks } from './ceremony.ts';
import { LINE } from './line-up.ts';
import { createPerformer, type Performer } from './performer.ts';
import type { Prizes } from './prizes.ts';
import type { Spotlights } from './spotlights.ts';

const HAND_OVER = { delay: CUES.handOver, duration: CUES.lift - CUES.handOver - 150, ease: ease.inOutSine };

/** The hosts, the trophies that they hand over, and the lights that hunt for the champion. */
export function createPrizeGiving(prizes: Prizes, spotlights: Spotlights) {
  const hosts = (['schoolmarm', 'baker'] as const).map((who, index) => createPerformer(who, hostMarks(0)[index]));
  asDetail(hosts[1].object);
  const [from, to] = [new Vector3(), new Vector3()];

  return {
    object: new Group().add(...hosts.map(({ object }) => object)),
    hosts,
    /** With no `champions`, the trophy stays with its host. */
    present(champions: readonly Performer[], time: number, seconds: number, elapsed: number) {
      hostMarks(time).forEach((mark, index) => hosts[index].update(mark, 0, elapsed));
      const given = tween(time, HAND_OVER);
      for (const holder of given > 0 ? champions : [hosts[0]]) {
        const position = hosts[0].hand(from).lerp(holder.hand(to), given);
        position.y += arch(given);
        const tilt = -0.3 * tween(time, { delay: CUES.lift, duration: 200 });
        const scale = 1 + given * (holder.object.scale.x * 1.15 - 1);
        prizes.trophy(position, { rotation: [0, given * 2 * Math.PI + 0.3 * Math.sin(seconds * 2), tilt], scale });
      }
    },
    light(champions: readonly Performer[], inLine: number, time: number) {
      if (time >= CUES.reveal) {
        for (const { feet, object } of champions) spotlights.aim(feet, feet.x * 0.6, 1, object.scale.x);
        return;
      }
      const rolled = Math.max(0, time - CUES.drumRoll) / 1000;
      const reach = Math.max(2, ((inLine - 1) * LINE.spacing) / 2);
      const strength = tween(rolled, { duration: 0.4 });
      mirror((side) => {
        const x = side * reach * Math.cos(rolled * (1.5 + 0.35 * rolled) + side * 0.4 * rolled);
        spotlights.aim(to.set(x, 0, LINE.z), side * 7, strength);
      });
    },
  };
}
