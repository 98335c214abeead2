import { Quaternion, Vector3 } from 'three';
import { times } from '../../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { readyItem } from '../../rules/world/readouts.ts';
import { blendPosition, type RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import { handOf, isUnderCameraOf } from './items.ts';
import type { Toolkit } from './toolkit.ts';

const PIECES = { rope: 12, loop: 10 };
const STRIPES = ['#fff1c4', '#ffb52e'];
/** Metres. A rope grows by `gain` for each metre from the nearest followed kart, so that it stays bold from afar. */
const THICKNESS = { near: 0.17, gain: 0.009 };
/**
 * In metres: a loop's radius and height, and how far its rope bows up and out, since a straight one is seen end on.
 * `bulk` is a share of the thickness.
 */
const SHAPES = {
  twirled: { radius: 0.6, rise: 0.6, bow: 0, bulk: 0.6 },
  flying: { radius: 2.3, rise: 1.6, bow: 2.2, bulk: 1 },
  pulling: { radius: 1.5, rise: 1.9, bow: 1.1, bulk: 1 },
  returning: { radius: 1, rise: 0, bow: 0.5, bulk: 0.8 },
};
/** A rope of fewer metres bows less. */
const BOWED_AT = 14;
/** A loop leans towards its thrower, whose camera would see a level one edge on. */
const LEAN = 0.6; // rad
/** Metres from the hand at which it is twirled, so that it does not hide the road. */
const OUT = 1;
/** Where on its kart a thrown rope is held. */
const GRIP = new Vector3(0.6, 1.6, -0.2);
const TWIRL = 75; // ms a radian

const FORWARD = new Vector3(0, 0, 1);
const [hand, centre, knot, back, right, from, to, span] = times(8, () => new Vector3());
const aim = new Quaternion();

/** Each lasso: twirled while it is ready, then thrown, drawn tight and hauled in. */
export function drawLassos({ ropes }: Toolkit, frame: RaceFrame, kartViews: readonly KartView[]) {
  const { race, viewed } = frame;
  const turn = prefersReducedMotion() ? 0 : frame.clock / TWIRL;
  const viewOf = (kart: number) => kartViews[race.Kart.seat[kart]];

  /** `along` sets a point of the line, for a part from 0 to 1. */
  function lay(pieces: number, bulk: number, along: (part: number, point: Vector3) => Vector3) {
    for (let piece = 0; piece < pieces; piece++) {
      span.subVectors(along((piece + 1) / pieces, to), along(piece / pieces, from));
      const away = Math.min(...viewed.map((seat) => kartViews[seat].position.distanceTo(from)));
      const thickness = bulk * (THICKNESS.near + THICKNESS.gain * away);
      const scale = [thickness, thickness, span.length()] as const;
      aim.setFromUnitVectors(FORWARD, span.normalize());
      ropes.add(from.lerp(to, 0.5), { rotation: aim, scale }, STRIPES[piece % 2]);
    }
  }

  /** From `hand` to a loop round `centre`. */
  function drawLasso({ heading }: KartView, { radius, bow, bulk }: typeof SHAPES.flying, pieces: number, spin: number) {
    right.set(Math.cos(heading), 0, -Math.sin(heading));
    back.setFromSphericalCoords(1, Math.PI / 2 + LEAN, heading);
    const onLoop = (angle: number, point: Vector3) =>
      point
        .copy(centre)
        .addScaledVector(back, radius * Math.cos(angle))
        .addScaledVector(right, radius * Math.sin(angle));
    lay(PIECES.loop, bulk, (part, point) => onLoop(spin + 2 * Math.PI * part, point));
    const knotAt = bow ? Math.PI / 3 : -Math.PI / 3;
    const slack = bow * Math.min(1, onLoop(knotAt, knot).distanceTo(hand) / BOWED_AT);
    lay(pieces, bulk, (part, point) => {
      const out = slack * Math.sin(part * Math.PI) * (1 + 0.15 * Math.sin(part * 9 - turn));
      point.lerpVectors(hand, knot, part).addScaledVector(right, out).y += out / 2;
      return point;
    });
  }

  for (const rope of race.ropes()) {
    const { state, owner, target } = race.Rope[rope];
    const isTight = state === 'pulling' && target !== undefined;
    if (isTight) centre.copy(viewOf(target).position);
    else blendPosition(frame, rope, centre);
    centre.y += SHAPES[state].rise;
    hand.copy(GRIP).applyMatrix4(viewOf(owner).model.object.matrix);
    drawLasso(viewOf(owner), SHAPES[state], PIECES.rope, isTight ? 0 : turn);
  }
  for (const kart of race.kartsRacing()) {
    if (readyItem(race, kart) !== 'lasso') continue;
    const kartView = viewOf(kart);
    if (viewed.some((seat) => isUnderCameraOf(kartViews[seat], kartView))) continue;
    centre
      .setFromCylindricalCoords(OUT, kartView.heading + Math.PI / 2, SHAPES.twirled.rise)
      .add(handOf(kartView, hand));
    drawLasso(kartView, SHAPES.twirled, 1, turn);
  }
}
