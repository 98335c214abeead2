import { clamp, entitiesWith, smooth } from '@sundown/core';
import { Vector3, type Bone, type Scene } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { arch, times } from '../../../art/mesh/patterns.ts';
import { Rig } from '../../../art/mesh/rig.ts';
import { dynamite, FUSE_TIP } from '../../../art/scenery/dynamite.ts';
import { glassBottle } from '../../../art/scenery/bottle.ts';
import { barrel } from '../../../art/scenery/props.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import { GATLING, SAFE, STICK, type Hunt } from '../rules/bounty/hunt.ts';
import { LANES } from '../rules/street/street.ts';
import type { SceneParts } from './scene-parts.ts';
import { pointAt } from './scene/framing.ts';
import * as models from './hunt-models.ts';

/** Milliseconds. */
const LOB_FLIGHT = 520;
const FIZZ_EVERY = 30;
const POP_HALF_LIFE = 60;
/** Metres. */
const BOTTLE_RISE = 2.7;
const BARREL_TOP = 1.3;

/** Where a bottle is, `age` ms after it was tossed from the barrel in a lane. */
export function bottleAt({ framing }: SceneParts, lane: number, slot: number, age: number): Vector3 {
  const along = clamp(age / GATLING.bottleInAir, 0, 1);
  const height = BARREL_TOP - 0.3 + (BOTTLE_RISE + (slot === 1 ? 0.7 : 0)) * arch(along);
  return pointAt(framing.spots[lane], (slot - 1) * 0.55 * Math.sin(Math.PI * along), height, 0);
}

/** Where a stick is, from 0 in front of the player to 1 at the feet of its thrower. */
export function stickAt({ framing, camera }: SceneParts, lane: number, reach: number): Vector3 {
  const spot = framing.spots[lane];
  const near = new Vector3(spot.position.x * 0.42, camera.position.y * 0.55, 6.4);
  return near.lerp(pointAt(spot, 0, 0.45, 0.8), reach);
}

/** The things of Bounty Hunt, all in one mesh. Each is placed by its age, so it is right at any frame rate. */
export function createHuntProps(scene: Scene, parts: SceneParts): (hunt: Hunt, time: number, elapsed: number) => void {
  const builder = new Builder({ outline: 0.025 });
  const rig = new Rig(builder);
  const loose = (count: number, draw: (index: number) => void) =>
    times(count, (index) => rig.bone(rig.object, ORIGIN, () => draw(index)));
  const sticks = loose(LANES.length, () => dynamite(builder));
  const bottles = loose(2 * GATLING.bottlesAVolley, (index) => glassBottle(builder, models.GLASS[index % 3]));
  const bullets = loose(3, () => models.bullet(builder));
  const barrels = loose(LANES.length, () => barrel(builder, ORIGIN, 1.15));
  const [safe] = loose(1, () => models.safeBody(builder));
  const { width, height, depth } = models.SAFE_SIZE;
  const door = rig.bone(safe, [0.15 - width / 2, height / 2 + 0.1, depth / 2], models.safeDoor);
  const dial = rig.bone(door, [width / 2 - 0.15, 0, 0.28], models.safeDial);
  rig.mesh(builder, 15);
  scene.add(rig.object);
  // A lobbed stick passes in front of other figures, and a tap on it is meant to catch it.
  parts.picker.add(rig.object, (bone) => LANES.find((lane) => sticks[lane] === bone));
  const shown = { barrels: 0, safe: 0, door: 0, age: 0 };

  function show(bone: Bone, position: Vector3, roll = 0, size = 1) {
    bone.position.copy(position);
    bone.rotation.set(0, 0, roll);
    bone.scale.setScalar(size);
  }

  function placeStick(hunt: Hunt, stick: number, time: number, fizzes: boolean) {
    const lane = hunt.Figure.lane[hunt.Stick.thrower[stick]];
    const [place, age] = [hunt.Stick.place[stick], time - hunt.Stick.since[stick]];
    const hand = parts.figures.inLane(lane)?.actor.body.arms[1].end.getWorldPosition(new Vector3()) ?? new Vector3();
    const flown = clamp(age / (place === 'lobbed' ? LOB_FLIGHT : STICK.flightBack), 0, 1);
    const arc = new Vector3(0, arch(flown), 0);
    if (place === 'cooking') show(sticks[lane], hand.add(new Vector3(0, 0.3, 0.1)), -0.3);
    else if (place === 'lobbed') show(sticks[lane], hand.lerp(stickAt(parts, lane, 0), flown).add(arc), age / 90);
    else if (place === 'caught') show(sticks[lane], stickAt(parts, lane, 0), 0.3 + 0.08 * Math.sin(age / 25), 1.2);
    else show(sticks[lane], stickAt(parts, lane, flown).add(arc), flown * 7.4);
    if (fizzes) parts.effects.fizz(sticks[lane].localToWorld(new Vector3(...FUSE_TIP)));
  }

  function placeFlights(hunt: Hunt, time: number) {
    const { Bottle, Bullet } = hunt;
    for (const bottle of entitiesWith(hunt.world, Bottle)) {
      const [slot, age] = [Bottle.slot[bottle], time - Bottle.since[bottle]];
      const bone = bottles[bottles[slot].scale.x === 0 ? slot : slot + GATLING.bottlesAVolley];
      show(bone, bottleAt(parts, Bottle.lane[bottle], slot, age), ((slot - 0.8) * age) / 260, 1.1);
    }
    entitiesWith(hunt.world, Bullet).forEach((bullet, index) => {
      const target = bottleAt(parts, Bullet.lane[bullet], 1, GATLING.bottleInAir / 4);
      const flown = clamp((time - Bullet.since[bullet]) / GATLING.flight, 0, 1);
      const bone = bullets[index % bullets.length];
      show(bone, parts.gun.muzzle().lerp(target, flown), 0, 0.4 + flown);
      bone.lookAt(target);
    });
  }

  return (hunt, time, elapsed) => {
    const { spots } = parts.framing;
    // Between rounds the rules already name the next one, while the last one's things are still in view.
    const kind = hunt.flow.phase === 'break' ? hunt.rounds[hunt.flow.stage - 1]?.kind : hunt.flow.round.kind;
    const isOn = (wanted: string) => Number(kind === wanted);
    shown.barrels = smooth(shown.barrels, isOn('gatling'), POP_HALF_LIFE, elapsed);
    shown.safe = smooth(shown.safe, isOn('safe'), POP_HALF_LIFE, elapsed);
    shown.door = smooth(
      shown.door,
      Number(hunt.Safe.tumblers[hunt.safe] === SAFE.tumblers),
      2 * POP_HALF_LIFE,
      elapsed,
    );
    shown.age += elapsed;

    for (const bone of [...sticks, ...bottles, ...bullets]) bone.scale.setScalar(0);
    barrels.forEach((bone, lane) => show(bone, spots[lane].position, 0, shown.barrels * spots[lane].scale));
    show(safe, spots[SAFE.lane].position, 0, shown.safe * spots[SAFE.lane].scale);
    door.rotation.y = -2.1 * shown.door;
    dial.rotation.z = -2 * Math.PI * hunt.holds.Hold.fill[hunt.safe];
    const fizzes = isOnBeat(FIZZ_EVERY, shown.age, elapsed);
    const lit = entitiesWith(hunt.world, hunt.Stick);
    for (const stick of lit) placeStick(hunt, stick, time, fizzes);
    placeFlights(hunt, time);
    // What is scaled to nothing still costs its triangles, and most waves use none of these things.
    rig.object.visible = lit.length > 0 || shown.barrels + shown.safe > 0.01;
  };
}
