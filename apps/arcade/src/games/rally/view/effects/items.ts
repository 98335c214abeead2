import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { Vector3 } from 'three';
import { times } from '../../../../art/mesh/patterns.ts';
import { isOnBeat } from '../../../../stage/beat.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { toVector } from '../../../../stage/placement.ts';
import { kartOf, fuseLeft, isImmune, shieldOf, spinAngle, isBroken } from '../../rules/world/readouts.ts';
import { DYNAMITE } from '../../rules/world/tuning.ts';
import { blendPosition, type RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import { FUSE_TIP } from './models.ts';
import type { Toolkit } from './toolkit.ts';

/* Metres. */
const CRATES_IN_SIGHT = 115;
const OVERHEAD = 3.6;
const CAMERA = { behind: 8.5, clear: 5.5 };
const HAND = new Vector3(1.15, 2.5, 0.2);
/** Radians towards the camera, which would see a level halo edge on. */
const HALO_TILT = 0.45;
const POP = { duration: 350, ease: ease.outBack };
/** A stick's ring shows in the last of its fuse. Milliseconds. */
const DANGER = 1500;
const FIZZ_EVERY = 16; // ms

const [position, from, to, span] = times(4, () => new Vector3());

const over = ({ position: { x, y, z } }: KartView, rise: number) => position.set(x, y + rise, z);
export const handOf = (kartView: KartView, target: Vector3) =>
  target.copy(HAND).applyMatrix4(kartView.model.object.matrix);

/** Whether what floats over `other` would fill the picture of the camera that follows a kart. */
export function isUnderCameraOf({ position: followed, heading }: KartView, other: KartView): boolean {
  from.setFromCylindricalCoords(CAMERA.behind, heading, 0).add(followed);
  return from.distanceTo(other.position) < CAMERA.clear;
}

/** Returns a system that draws the crates near the karts that are followed. */
export function createCrates({ crates, glow }: Toolkit, kartViews: readonly KartView[]) {
  const brokenAt: number[] = [];
  return function drawCrates({ race, viewed, clock }: RaceFrame) {
    const { Pose } = race;
    const time = prefersReducedMotion() ? 0 : clock;
    race.crates().forEach((crate, index) => {
      if (isBroken(race, crate)) return void (brokenAt[index] = clock);
      position.set(Pose.x[crate], Pose.y[crate] + 1.25 + 0.18 * Math.sin(time / 320 + index), Pose.z[crate]);
      if (!viewed.some((seat) => kartViews[seat].position.distanceTo(position) < CRATES_IN_SIGHT)) return;
      const scale = Math.max(0.01, tween(clock - (brokenAt[index] ?? -Infinity), POP));
      crates.add(position, { rotation: [0.2, time / 600 + index, 0.15], scale });
      glow(position, 3.6 * scale, '#3a2c10');
    });
  };
}

export function drawSticks({ sticks, hoops, sparks, glow }: Toolkit, frame: RaceFrame, kartViews: readonly KartView[]) {
  const { race, clock, elapsed } = frame;
  for (const stick of race.sticks()) {
    const { state, owner } = race.Stick[stick];
    const holder = state === 'held' ? kartViews[race.Kart.seat[owner]] : undefined;
    const left = fuseLeft(race, stick);
    const urgency = 1 - Math.min(1, left / DANGER);
    const scale = (holder ? 0.8 : 1.15) * (1 + 0.35 * urgency);
    if (holder) handOf(holder, position);
    else blendPosition(frame, stick, position).y += 0.65 * scale;
    sticks.add(position, { rotation: [state === 'flying' ? clock / 70 : 0, 0, 0], scale });
    toVector(FUSE_TIP, to).multiplyScalar(scale).add(position);
    glow(to, 2 + 2 * urgency, '#ffb030');
    if (isOnBeat(FIZZ_EVERY, clock, elapsed))
      sparks.emit({
        position: to,
        velocity: from.set(0, 3, 0).add(holder?.velocity ?? span.set(0, 0, 0)),
        spread: 3,
        life: 200,
      });
    if (state !== 'lying') continue;
    // The outer ring is the blast's reach, and the inner one meets it as the fuse ends.
    position.y = race.Ground[stick].height + 0.2;
    for (const share of [1, Math.max(0.15, urgency)]) {
      const radius = DYNAMITE.blastRadius * share;
      hoops.add(position, { scale: [radius, 1.5, radius] }, share < 1 ? PALETTE.gold : '#ff3a30');
    }
  }
}

/** What a kart wears: a tin star's ring of badges, a chili, the stars of a spin-out, and the halo of immunity. */
export function drawStatusEffects(
  { badges, chilis, hoops, glow }: Toolkit,
  { race, clock, viewed }: RaceFrame,
  kartView: KartView,
  kartViews: readonly KartView[],
) {
  const kart = kartOf(race, kartView.seat);
  const circle = (radius: number, rise: number, scale: number, period: number) =>
    times(3, (badge) => {
      const angle = 2 * Math.PI * (clock / period + badge / 3);
      badges.add(over(kartView, rise).add(span.setFromCylindricalCoords(radius, angle, 0)), {
        rotation: [0, angle, 0],
        scale,
      });
    });
  if (shieldOf(race, kart)?.visible) {
    circle(2.2, 1.3, 1, 1300);
    hoops.add(over(kartView, 1.3), { scale: [2.1, 1, 2.1] }, PALETTE.flash);
    glow(position, 6, '#3a3018');
  }
  if (spinAngle(race, kart) !== 0) circle(0.9, OVERHEAD - 0.3, 0.45, 600);
  if (isImmune(race, kart))
    hoops.add(
      over(kartView, OVERHEAD - 0.2),
      { rotation: [HALO_TILT, kartView.heading, 0], scale: [0.8, 1.2, 0.8] },
      '#b5f6ff',
    );
  const { source } = race.Boost[kart];
  if (source === 'chili' && !viewed.some((seat) => isUnderCameraOf(kartViews[seat], kartView)))
    chilis.add(over(kartView, OVERHEAD + 0.3), { rotation: [0, kartView.heading, 0.3 * Math.sin(clock / 110)] });
  if (!source) return;
  position.set(0, 1.2, 1.9).applyMatrix4(kartView.model.object.matrix);
  glow(position, source === 'chili' ? 4 : 2.6, source === 'chili' ? '#a02008' : '#602808');
}
