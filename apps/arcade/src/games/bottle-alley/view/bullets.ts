import { Color, Matrix4, MeshBasicMaterial, Quaternion, Vector3, type Scene } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { createInstances } from '../../../art/mesh/instances.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import { jamOf, type Gallery } from '../rules/gallery.ts';
import { sightOf } from '../rules/rail.ts';
import { GUN } from '../rules/tuning.ts';
import { inWorld, type Framing } from './framing.ts';

/** Metres of radius, and a tracer's share of the way from the gun to its sight. */
const TRACER = { width: 0.1, length: 0.22 };
const BEAM_WIDTH = 0.04;
const UP = new Vector3(0, 1, 0);
const COLOURS = SEAT_COLOURS.map((colour) => new Color(colour));

/**
 * When a seat's bullets left, after `from` and up to `to`. It is read off the trigger, so that a press shows and sounds
 * at once: the rules hear of a bullet only when it lands.
 */
export function shotsBetween(gallery: Gallery, seat: number, from: number, to: number): number[] {
  const { Trigger, guns, state } = gallery;
  const gun = guns[seat];
  const downAt = Trigger.downAt[gun];
  const last = Trigger.isDown[gun] ? to : Math.min(to, Trigger.upAt[gun]);
  if (state.isOver || jamOf(gallery, seat, to) || last === 0) return [];
  const shots = [];
  const first = Math.max(0, Math.floor((from - downAt) / GUN.interval) + 1);
  for (let at = downAt + first * GUN.interval; at <= last; at += GUN.interval) shots.push(at);
  return shots;
}

/** Tracers in each seat's colour, and a steady beam that leads each person's eye from their gun to their sight. */
export function createBullets(scene: Scene, framing: Framing) {
  const rod = (tail: number) => new Builder().cylinder('#ffffff', [1, tail, 1], undefined, { sides: 5 }).geometry();
  const tracers = createInstances(rod(0), new MeshBasicMaterial({ fog: false }), 4 * COLOURS.length);
  const faint = new MeshBasicMaterial({ fog: false, transparent: true, opacity: 0.5, depthWrite: false });
  const beams = createInstances(rod(1), faint, COLOURS.length);
  scene.add(tracers.mesh, beams.mesh);
  const matrix = new Matrix4();

  function between(from: Vector3, to: Vector3, width: number) {
    const span = to.clone().sub(from);
    const size = new Vector3(width, span.length(), width);
    return matrix.compose(from.clone().lerp(to, 0.5), new Quaternion().setFromUnitVectors(UP, span.normalize()), size);
  }

  return (gallery: Gallery, time: number, muzzles: readonly Vector3[], beamed: readonly number[]) => {
    tracers.clear();
    beams.clear();
    muzzles.forEach((muzzle, seat) => {
      const aimAt = (at: number) => inWorld(framing.shape, sightOf(gallery.state.round, seat, at));
      if (beamed.includes(seat)) beams.add(between(muzzle, aimAt(time), BEAM_WIDTH), COLOURS[seat]);
      for (const at of shotsBetween(gallery, seat, time - GUN.flight, time)) {
        const [aim, tail] = [aimAt(at), ((time - at) / GUN.flight) * (1 - TRACER.length)];
        const [from, to] = [tail, tail + TRACER.length].map((along) => muzzle.clone().lerp(aim, along));
        tracers.add(between(from, to, TRACER.width), COLOURS[seat]);
      }
    });
  };
}
