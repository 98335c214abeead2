import { angleDifference, clamp, lerp, smooth } from '@sundown/core';
import { type PerspectiveCamera, Vector3 } from 'three';
import { createCamera, fitLens } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { createShake, type Shake } from '../../../../stage/shake.ts';
import type { Layout } from '../../../presentation.ts';
import { kartOf, hasFinished } from '../../rules/world/readouts.ts';
import { spotAt } from '../../tracks/course.ts';
import type { RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import { ceilingAt, locateCamera } from './room.ts';

/** Metres. An upright screen has height to spare, so there the camera climbs and looks further down. */
const WIDE = { behind: 9.3, above: 4.6, aimAbove: 1.35 };
const UPRIGHT = { behind: 9.3, above: 5.6, aimAbove: 0.2 };
const AIM_AHEAD = 11; // m
/** Degrees at rest, and what speed, a boost and a wall behind add. The camera closes in as it widens, to keep the kart large. */
const LENS = { vertical: 51, horizontal: 47, speed: 7, boost: 10, squeezed: 40, closeIn: 0.06 };
const TOP_SPEED = 28; // m/s
/** Milliseconds to close half the gap. */
const HALF_LIFE = { heading: 95, height: 70, slope: 200, lens: 170, roll: 160, swing: 380, plunge: 110, about: 28 };
/** The share of a drift's angle that the camera follows. The rest shows the kart's side. */
const FOLLOWS_SLIP = 0.25;
const ROLL = 0.034; // rad for each rad/s of turn
/** The share of a bank's angle that it leans by. */
const FOLLOWS_BANK = 0.55;
/** Metres from which it looks down on a falling kart. */
const OVER_A_FALL = 2.5;
/** Radians round the kart: to show it off in the setup, and to see the driver's face after the finish. It dips by metres. */
const SWING = { setup: -0.62, finished: 2.55, dip: 1.6 };
/** Metres that it keeps from the walls and the ground. Nothing stands between the walls, so nothing can hide the kart. */
const KEEP_CLEAR = { wall: 0.9, ground: 1.8, bridge: 1.7 };

export interface ChaseCamera {
  camera: PerspectiveCamera;
  shake: Shake;
  /** The middle of what it sees, for the shadows. */
  focus: Vector3;
  /** While true, it stands ahead of the kart and faces it. */
  looksBack: boolean;
  /** Makes the next update jump instead of glide. */
  cut(): void;
  /** `realElapsed` ignores slow motion. */
  update(frame: RaceFrame, layout: Layout, realElapsed: number, isSetup: boolean): void;
}

export function createChaseCamera(kartView: Pick<KartView, 'seat' | 'position' | 'heading'>): ChaseCamera {
  const camera = createCamera();
  const shake = createShake();
  const focus = new Vector3();
  const aim = new Vector3();
  const eased = { heading: 0, height: 0, slope: 0, lens: 0, roll: 0, swing: 0, plunge: 0, about: 0 };
  let isCut = true;

  function follow({ race, elapsed, clock }: RaceFrame, realElapsed: number, isSetup: boolean) {
    const kart = kartOf(race, kartView.seat);
    const { speed, slip, turnRate, flight } = race.Motion[kart];
    const ground = race.Ground[kart];
    const isCalm = prefersReducedMotion();
    const glide = (name: keyof typeof eased, goal: number, time = elapsed) => {
      eased[name] = isCut ? goal : smooth(eased[name], goal, HALF_LIFE[name], time);
    };
    const course = kartView.heading - slip * (1 - FOLLOWS_SLIP);
    glide('heading', eased.heading + angleDifference(eased.heading, course));
    // The camera rises with a jump, but not with a hop, and it stays above a fall.
    glide('height', flight === 'hop' || flight === 'fall' ? ground.height : kartView.position.y);
    glide('plunge', Number(flight === 'fall' && !isCalm));
    const [ahead, behind] = [AIM_AHEAD * 2, -AIM_AHEAD].map((reach) => spotAt(race.track, ground.distance + reach).y);
    const alignment = Math.cos(course - spotAt(race.track, ground.distance).heading);
    glide('slope', ((ahead - behind) / (3 * AIM_AHEAD)) * alignment);
    const rush = clamp(speed / TOP_SPEED, 0, 1) * LENS.speed + (race.Boost[kart].source ? LENS.boost : 0);
    glide('lens', isCalm ? LENS.speed : rush);
    glide('roll', isCalm ? 0 : ground.tilt * alignment * FOLLOWS_BANK - turnRate * ROLL);
    const finished = hasFinished(race, kart) && !isCalm ? SWING.finished : 0;
    const sway = isCalm ? 0 : 0.12 * Math.sin(clock / 3000);
    glide('swing', isSetup ? SWING.setup + sway : finished, isCalm ? 1e6 : realElapsed);
    glide('about', chase.looksBack ? Math.PI : 0, isCalm ? 1e6 : realElapsed);
    isCut = false;
  }

  function keepClear({ race }: RaceFrame) {
    const { position } = camera;
    const here = locateCamera(race.track, position, race.Ground[kartOf(race, kartView.seat)]);
    // It follows a fall out over an edge, but never through a wall.
    const trespass = Math.max(0, KEEP_CLEAR.wall - here.clearance) * (here.fenced ? 1 : 1 - eased.plunge);
    position.x += here.inwardX * trespass;
    position.z += here.inwardZ * trespass;
    position.y = Math.max(position.y, here.height + KEEP_CLEAR.ground);
    return trespass;
  }

  const chase: ChaseCamera = {
    camera,
    shake,
    focus,
    looksBack: false,
    cut() {
      isCut = true;
      shake.clear();
    },
    update(frame, { area, clear }, realElapsed, isSetup) {
      follow(frame, realElapsed, isSetup);
      const { heading, height, slope, lens, roll, swing, plunge, about } = eased;
      const { x, z } = kartView.position;
      const showcase = Math.min(1, Math.abs(swing / SWING.setup));
      const upright = clamp((1.1 - clear.width / clear.height) / 0.6, 0, 1) * (1 - showcase);
      const rig = (name: keyof typeof WIDE) => lerp(WIDE[name], UPRIGHT[name], upright);
      const behind = lerp(rig('behind') - lens * LENS.closeIn, OVER_A_FALL, plunge);
      const [backX, backZ] = [Math.sin(heading + swing + about), Math.cos(heading + swing + about)];
      const rise = slope * Math.cos(swing + about);
      camera.position.set(
        x + backX * behind,
        height + rig('above') - showcase * SWING.dip - rise * behind,
        z + backZ * behind,
      );
      // Pushed in by a wall, it climbs, widens and aims nearer, so that the kart neither leaves the picture nor fills it.
      const trespass = keepClear(frame);
      const squeeze = Math.min(1, trespass / behind) ** 2;
      camera.position.y += squeeze * (UPRIGHT.above - rig('above'));
      camera.position.y = Math.min(
        camera.position.y,
        ceilingAt(frame.race.track, camera.position, height) - KEEP_CLEAR.bridge,
      );
      const widening = lens + (prefersReducedMotion() ? 0 : squeeze * LENS.squeezed);
      const ahead = (AIM_AHEAD * (1 - showcase)) / (1 + trespass);
      aim.set(x - backX * ahead, height + rig('aimAbove') + rise * ahead, z - backZ * ahead);
      camera.lookAt(aim.lerp(kartView.position, plunge));
      camera.rotateZ(roll * Math.cos(about));
      shake.apply(camera, realElapsed);
      fitLens(camera, area, clear, { vertical: LENS.vertical + widening, horizontal: LENS.horizontal + widening });
      camera.updateMatrixWorld();
      focus.set(x - backX * 28, height, z - backZ * 28);
    },
  };
  return chase;
}
