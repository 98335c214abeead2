import { ease, lerp, tween } from '@sundown/core';
import { Group, type Mesh, Vector3 } from 'three';
import { type Actor, createActor } from '../../../art/cast/actor.ts';
import { CAST } from '../../../art/cast/cast.ts';
import { type Pose, POSES } from '../../../art/cast/poses.ts';
import { STAGE_POSES } from '../../../art/cast/stage-poses.ts';
import { arch } from '../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { RallySetup } from '../view/common/race-frame.ts';
import { liveryOf } from '../view/karts/liveries.ts';
import { buildTrophy, dressed } from '../view/podium/props.ts';
import { buildColumn, COLUMN, DECK } from './arena.ts';
import type { Script } from './script.ts';

/** Milliseconds into a call: the host arrives, throws the trophy, and it is caught and lifted. */
export const HANDING = { arrived: 450, thrown: 700, caught: 1250, lifted: 1550 };
/** Metres: where the host stands from the column, and how high a leap and a throw go. */
const HOST = { aside: 1.5, z: 2.7, leap: 1.2, throw: 1.6 };
const TROPHY_SIZES = { gold: 1, silver: 0.72, bronze: 0.62 };
const POP = { duration: 350, delay: 200, ease: ease.outBack };

const share = (time: number, from: number, to: number) => tween(time - from, { duration: to - from });

/** The drivers on their columns, the host, and the trophies. All of it follows from the time alone. */
export function createCast(script: Script, setup: RallySetup) {
  const actorOf = (member: (typeof CAST)['doc']) => createActor(member, 'idle', { keepsOutline: false });
  const drivers = setup.seats.map((_, seat) => ({
    seat,
    actor: actorOf(dressed(setup, seat)),
    column: buildColumn(liveryOf(setup, seat).paint),
    /** The middle of the column's top. */
    feet: new Vector3((seat - (setup.seats.length - 1) / 2) * COLUMN.spacing, 0, 0),
    call: script.calls.find((call) => call.seat === seat),
  }));
  const host = actorOf(CAST.schoolmarm);
  const prizes = script.calls.flatMap(({ seat, metal, at }) =>
    metal
      ? {
          at,
          size: TROPHY_SIZES[metal],
          winner: drivers[seat],
          mesh: buildTrophy({ metal, level: setup.options.level }),
        }
      : [],
  );
  const [from, to] = [new Vector3(), new Vector3()];
  const handOf = ({ body, object }: Actor, target: Vector3) => {
    object.updateMatrixWorld();
    return body.arms[1].end.getWorldPosition(target).add({ x: 0.15, y: 0, z: 0.35 });
  };

  function poseOf({ seat, call }: (typeof drivers)[number], time: number): Pose {
    const beat = script.beatAt(time);
    const since = time - (call?.at ?? Infinity);
    if (call?.metal && since >= 0) return since < HANDING.lifted ? STAGE_POSES.receive : STAGE_POSES.triumph;
    if (beat.kind === 'call') return beat.seat === seat ? POSES.wave : STAGE_POSES.clap;
    return beat.kind === 'opening' ? POSES.wave : beat.kind === 'race' ? STAGE_POSES.proud : STAGE_POSES.hope;
  }

  /** She waits at the end of the row, and leaps to each winner in turn. */
  function placeHost(time: number) {
    const stops = [drivers[0].feet.x - HOST.aside, ...prizes.map(({ winner }) => winner.feet.x - HOST.aside)];
    const given = prizes.findLastIndex(({ at }) => at <= time);
    const since = time - (prizes.at(given)?.at ?? 0);
    const way = given < 0 || prefersReducedMotion() ? 1 : share(since, 0, HANDING.arrived);
    const x = lerp(stops[Math.max(given, 0)], stops[given + 1], way);
    host.object.position.set(x, DECK.height + HOST.leap * arch(way), HOST.z);
    host.object.scale.setScalar(0.85);
    if (given < 0) return host.setPose(POSES.idle);
    host.setPose(since < HANDING.thrown ? STAGE_POSES.offer : since < HANDING.lifted ? POSES.cheer : STAGE_POSES.clap);
  }

  function placeTrophy({ at, size, winner, mesh }: (typeof prizes)[number], time: number) {
    const since = time - at;
    const flown = share(since, HANDING.thrown, HANDING.caught);
    const way = prefersReducedMotion() ? Math.round(flown) : flown;
    mesh.visible = since > POP.delay;
    mesh.scale.setScalar(size * tween(since, POP));
    mesh.position.lerpVectors(handOf(host, from), handOf(winner.actor, to), way).y += HOST.throw * arch(way);
    mesh.rotation.set(0, 2 * Math.PI * way, -0.22 * share(since, HANDING.lifted, HANDING.lifted + 200));
  }

  const actors = [host, ...drivers.map(({ actor }) => actor)];
  const meshes: Mesh[] = [...drivers.map(({ column }) => column), ...prizes.map(({ mesh }) => mesh)];
  return {
    object: new Group().add(...actors.map(({ object }) => object), ...meshes),
    drivers,
    /** What casts a shadow that moves. */
    movers: [...meshes, ...actors.flatMap(({ object }) => object.children)],
    update(time: number, elapsed: number) {
      for (const driver of drivers) {
        const { seat, actor, column, feet } = driver;
        feet.y = DECK.height + COLUMN.least + COLUMN.perPoint * script.pointsAt(seat, time);
        for (const object of [column, actor.object]) object.position.copy(feet);
        actor.setPose(poseOf(driver, time));
      }
      placeHost(time);
      for (const actor of actors) actor.update(elapsed);
      for (const prize of prizes) placeTrophy(prize, time);
    },
  };
}

export type Cast = ReturnType<typeof createCast>;
