import { ease, lerpAngle, smooth, tween } from '@sundown/core';
import { type Camera, MathUtils, Vector3 } from 'three';
import { createKart, type Kart } from '../../../../art/kart/kart.ts';
import { depthFrom } from '../../../../stage/lens.ts';
import { showsDetail } from '../../../../stage/quality.ts';
import { entrantsOf } from '../../rules/world/entrants.ts';
import { findKart, kartOf, spinAngle, hasFinished } from '../../rules/world/readouts.ts';
import { RESCUE } from '../../rules/world/tuning.ts';
import { spotAt } from '../../tracks/course.ts';
import { blendPosition, type RaceFrame, type RallySetup } from '../common/race-frame.ts';
import { liveryOf } from './liveries.ts';

/** Metres from the camera at which the cheap model takes over. */
const FAR = 19;
/** Metres beyond which the lowest quality leaves a kart out. */
const PLAIN_REACH = 120;
/** However many are near, no more rivals than this get the full model. */
export const DETAILED_RIVALS = 2;
/** Metres in front of the camera at which a rival that follows the player has shrunk to nothing. */
const VANISHES_AT = 4;
/** A kart further than `beyond` metres from a player is posed less often: `gap` milliseconds apart for each metre. */
const POSING = { beyond: 12, gap: 2 };
const TILT_HALF_LIFE = 55; // ms
const TRICK = { duration: 480, to: 2 * Math.PI, ease: ease.outQuad };
const SQUASH = { duration: 420, from: 1, to: 0, ease: ease.outElastic };
const RESCUE_DROP = { duration: RESCUE.duration * 0.6, from: 3, to: 0, ease: ease.inQuad };
const DRIFT_LEAN = 0.11; // rad
const FLAME = { usual: 1.15, chili: 1.9 };

/** A kart as it is drawn. */
export interface KartView {
  seat: number;
  /** False while it waits for its heat. The rest is then out of date. */
  isOnTrack: boolean;
  model: Kart;
  position: Vector3;
  /** Of the nose, without any spin-out or trick. */
  heading: number;
  velocity: Vector3;
  /** Metres above the ground, and from the nearest kart that a camera follows. */
  altitude: number;
  away: number;
  isOverDrop: boolean;
  /** Where the rear tyres touch the ground. */
  tyres: readonly Vector3[];
  /** How far a landing has flattened it, as a share of its height. */
  squash: number;
  /** Brings the wheels and the driver up to the last `update`. Only a kart that is drawn needs it. */
  pose(this: void): void;
  reset(): void;
  update(frame: RaceFrame): void;
}

export function createKartView(setup: RallySetup, seat: number): KartView {
  const entrant = entrantsOf(setup)[seat];
  const model = createKart({ body: entrant.vehicle, driver: entrant.character, ...liveryOf(setup, seat) });
  const { object } = model;
  object.rotation.order = 'YXZ';
  /** The view's clock at the last of each. */
  const since = { trick: -Infinity, land: -Infinity, rescue: -Infinity };
  let landing = 0;
  let rolledOn = 0;
  let sincePosed = 0;
  /** The race, while the model's pose is behind it. */
  let unposed: RaceFrame['race'] | undefined;

  /** The rules stop at the last finish, but the karts must not freeze on the line. */
  function rollOn({ race, elapsed }: RaceFrame, kart: number) {
    const { distance, offset } = race.Ground[kart];
    rolledOn += (race.Motion[kart].speed * elapsed) / 1000;
    const [from, to] = [distance, distance + rolledOn].map((along) => spotAt(race.track, along, offset));
    kartView.position.add(to).sub(from);
    kartView.heading += to.heading - from.heading;
  }

  function place({ race, elapsed, clock }: RaceFrame, kart: number) {
    const { speed, steer, climb, flight } = race.Motion[kart];
    const { slope, tilt, distance, surface } = race.Ground[kart];
    const across = kartView.heading - spotAt(race.track, distance).heading;
    const [cos, sin] = [Math.cos(across), Math.sin(across)];
    const isFlying = flight === 'jump' || flight === 'fall';
    const pitch = isFlying ? Math.atan2(climb, Math.abs(speed) + 10) : Math.atan(slope * cos - tilt * sin);
    const roll = isFlying ? -steer * 0.25 : Math.atan(slope * sin + tilt * cos);
    kartView.isOverDrop = surface === 'drop';
    const trick = tween(clock - since.trick, TRICK);
    object.rotation.set(
      smooth(object.rotation.x, pitch, TILT_HALF_LIFE, elapsed),
      kartView.heading + spinAngle(race, kart) + trick,
      smooth(object.rotation.z, roll, TILT_HALF_LIFE, elapsed),
    );
    kartView.squash = landing * tween(clock - since.land, SQUASH);
    object.scale.setScalar(1);
    object.position.copy(kartView.position).y += tween(clock - since.rescue, RESCUE_DROP);
  }

  function pose() {
    if (!unposed || (kartView.away > POSING.beyond && sincePosed < kartView.away * POSING.gap)) return;
    const race = unposed;
    const kart = kartOf(race, seat);
    const { speed, steer, flight, tricked } = race.Motion[kart];
    const { direction } = race.Drift[kart];
    const { source } = race.Boost[kart];
    const hasWon = hasFinished(race, kart) && race.timing.Racer.place[kart] <= 3;
    const motion = {
      speed,
      // In a slide the wheels point where the kart is going.
      steer: direction ? -direction * 0.7 : steer,
      lean: -direction * DRIFT_LEAN,
      glance: direction * 0.9,
      boost: source ? FLAME[source === 'chili' ? 'chili' : 'usual'] : 0,
      cheering: hasWon || (flight === 'jump' && tricked),
      mood: spinAngle(race, kart) || flight === 'fall' ? ('scared' as const) : undefined,
    };
    model.update(motion, sincePosed);
    sincePosed = 0;
    unposed = undefined;
  }

  const kartView: KartView = {
    seat,
    isOnTrack: false,
    model,
    position: new Vector3(),
    heading: 0,
    velocity: new Vector3(),
    altitude: 0,
    away: 0,
    isOverDrop: false,
    tyres: model.rearTyres.map(() => new Vector3()),
    squash: 0,
    pose,
    reset() {
      since.trick = since.land = since.rescue = -Infinity;
      rolledOn = kartView.away = 0;
      unposed = undefined;
    },
    update(frame) {
      const { race, events, alpha, clock } = frame;
      const kart = findKart(race, seat);
      kartView.isOnTrack = kart !== undefined;
      if (kart === undefined) return;
      for (const event of events) {
        if (!('kart' in event) || event.kart !== kart) continue;
        if (event.type === 'trick' || event.type === 'land' || event.type === 'rescue') since[event.type] = clock;
        if (event.type === 'land') landing = 0.08 + 0.2 * event.force;
      }
      blendPosition(frame, kart, kartView.position);
      kartView.heading = lerpAngle(race.LastPose.heading[kart], race.Pose.heading[kart], alpha);
      kartView.heading += frame.offsetOf?.(kart)?.heading ?? 0;
      kartView.altitude = race.Pose.y[kart] - race.Ground[kart].height;
      if (frame.isOver) rollOn(frame, kart);
      else rolledOn = 0;
      const { forwardX, forwardZ, speed, climb } = race.Motion[kart];
      kartView.velocity.set(forwardX * speed, climb, forwardZ * speed);
      place(frame, kart);
      sincePosed += frame.elapsed;
      unposed = race;
      object.updateMatrix();
      kartView.tyres.forEach((tyre, side) => tyre.copy(model.rearTyres[side]).applyMatrix4(object.matrix));
    },
  };
  return kartView;
}

export const onTrack = (kartViews: readonly KartView[]) => kartViews.filter(({ isOnTrack }) => isOnTrack);

export function measureDistances(kartViews: readonly KartView[], { viewed }: RaceFrame): void {
  for (const kartView of kartViews) {
    kartView.away = Infinity;
    for (const seat of viewed)
      kartView.away = Math.min(kartView.away, kartView.position.distanceTo(kartViews[seat].position));
  }
}

/**
 * Picks each kart's model and size for the camera about to draw, which follows `subject`. A rival between the two is
 * drawn smaller the nearer it comes, which perspective all but hides, so that it never covers the player.
 */
export function pickModels(kartViews: readonly KartView[], subject: KartView, camera: Camera): void {
  const subjectDepth = depthFrom(camera, subject.position);
  const near: { model: Kart; away: number }[] = [];
  for (const { model, position, squash, isOnTrack, pose } of kartViews) {
    const isRival = model !== subject.model;
    const shrunk = isRival ? MathUtils.smoothstep(depthFrom(camera, position), VANISHES_AT, subjectDepth) : 1;
    const size = isOnTrack ? shrunk : 0;
    model.object.scale.set(1 + squash / 2, 1 - squash, 1 + squash / 2).multiplyScalar(size);
    const away = position.distanceTo(camera.position);
    model.object.visible = size > 0 && (away < PLAIN_REACH || showsDetail(camera));
    if (model.object.visible) pose();
    model.setFar(isRival);
    if (isRival && size > 0 && away < FAR && showsDetail(camera)) near.push({ model, away });
  }
  near.sort((one, other) => one.away - other.away);
  for (const { model } of near.slice(0, DETAILED_RIVALS)) model.setFar(false);
}
