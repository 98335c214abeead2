import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { Group, Vector3 } from 'three';
import { type Actor, createActor } from '../../../../art/cast/actor.ts';
import { Builder } from '../../../../art/mesh/builder.ts';
import { mirror } from '../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../art/mesh/random.ts';
import { barrel } from '../../../../art/scenery/props.ts';
import { METALS } from '../../../../art/scenery/trophy.ts';
import { playSound } from '../../../../audio/audio.ts';
import { isOnBeat } from '../../../../stage/beat.ts';
import { disposeScene } from '../../../../stage/dispose.ts';
import { createCamera, fitLens } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Layout } from '../../../presentation.ts';
import { spotAt } from '../../tracks/course.ts';
import type { Track } from '../../tracks/track.ts';
import type { RallySetup } from '../common/race-frame.ts';
import type { Toolkit } from '../effects/toolkit.ts';
import type { PodiumPlace } from './places.ts';
import { buildTrophy, dressed } from './props.ts';

/* Metres. It stands on the start line, under the gantry. */
const BEFORE_THE_LINE = 2.5;
const STEP_WIDTH = 3.3;
const STEP_HEIGHTS = [2.2, 1.55, 1.05];
/** Left to right, in step widths: the three steps, then the ground for players who missed them. */
const POSITIONS = [0, -1, 1, 1.8, -1.8];
/* Milliseconds. Third place lands first. */
const ENTRANCES = [1000, 550, 100];
const DROP = { duration: 380, from: 9, to: 0, ease: ease.inQuad };
const TROPHY_POP = { duration: 600, delay: ENTRANCES[0] + DROP.duration, ease: ease.outBack };
const PUSH_IN = { duration: 2600, from: 19, to: 15, ease: ease.outCubic };
const FIREWORK_EVERY = 700;

const stepHeight = ({ step }: PodiumPlace) => (step === undefined ? 0 : STEP_HEIGHTS[step]);

function buildStand(places: readonly PodiumPlace[], spots: readonly Vector3[]) {
  const builder = new Builder();
  builder.box('#a8283a', [4.7 * STEP_WIDTH, 0.16, 5.4], [0, 0, 0.4], { glow: 0.3 });
  places.forEach((standing, index) => {
    if (standing.step === undefined) return;
    const [{ x }, height] = [spots[index], stepHeight(standing)];
    const metal = standing.metal ? METALS[standing.metal] : PALETTE.woodPale;
    builder.box(PALETTE.wood, [STEP_WIDTH - 0.1, height, 2.8], [x, height / 2, 0], { bevel: 0.1, glow: 0.35 });
    builder.box(metal, [STEP_WIDTH, 0.24, 3], [x, height - 0.12, 0], { glow: 0.6 });
    builder.plank(PALETTE.plum, [STEP_WIDTH - 0.6, height - 0.45, 0.1], [x, height / 2 - 0.06, 1.4], { glow: 0.5 });
    builder.sign(standing.plaque, [2.5, Math.min(1.2, height - 0.3)], [x, height / 2 - 0.06, 1.47], metal);
  });
  mirror((side) => barrel(builder, [side * 7.4, 0, -1.6], 1.3));
  return builder.build();
}

/** The prize-giving. It uses only materials that the race has used, so it compiles no shader. */
export function createPodium(track: Track, places: readonly PodiumPlace[], setup: RallySetup, tools: Toolkit) {
  const group = new Group();
  const site = spotAt(track, -BEFORE_THE_LINE);
  group.position.copy(site);
  group.rotation.y = site.heading;
  group.updateMatrixWorld();
  const inWorld = (x: number, y: number, z: number) => group.localToWorld(new Vector3(x, y, z));

  let bystanders = 0;
  const spots = places.map((standing, index) => {
    const isAside = standing.step === undefined && places.length > 1;
    const position = POSITIONS[isAside ? STEP_HEIGHTS.length + bystanders++ : index];
    return new Vector3(position * STEP_WIDTH, stepHeight(standing) + 0.08, standing.step === undefined ? 0.2 : 0);
  });
  const actors = places.map(({ seat, step }) =>
    createActor(dressed(setup, seat), step === undefined ? 'sulk' : 'handsUp'),
  );
  const prize = places.at(0)?.metal;
  const trophy = prize && buildTrophy({ metal: prize, level: 'easy' });
  group.add(buildStand(places, spots), ...actors.map(({ object }) => object), ...(trophy ? [trophy] : []));
  const camera = createCamera();
  const isHappy = places.some(
    ({ seat, step }) => (setup.shown.length === 0 || setup.shown.includes(seat)) && step !== undefined,
  );
  const hasWinner = places.some(({ step }) => step !== undefined);
  let age = 0;

  function enter(actor: Actor, index: number, passed: (time: number) => boolean) {
    const { step } = places[index];
    actor.object.position.copy(spots[index]);
    if (step === undefined) return;
    const landing = ENTRANCES[index] + DROP.duration;
    const leap = step === 0 && age > landing ? Math.abs(Math.sin((age - landing) / 190)) * 0.45 : 0;
    actor.object.visible = age >= ENTRANCES[index];
    if (!prefersReducedMotion()) actor.object.position.y += tween(age, { ...DROP, delay: ENTRANCES[index] }) + leap;
    if (!passed(landing)) return;
    actor.setPose(index === 0 ? 'cheer' : 'wave');
    tools.dust.emit({ position: inWorld(...spots[index].toArray()), count: 10, spread: 3.5, size: 0.4 });
    playSound(index > 0 ? 'land' : isHappy ? 'celebration' : 'defeat');
  }

  function celebrate() {
    const colour = pick([PALETTE.gold, PALETTE.blossom, '#7df0c0', '#8ff0ff']);
    const position = inWorld(pick([-1, 1]) * random(5, 8), random(6, 10), 0);
    tools.sparks.emit({ position, count: 40, spread: 8, size: 0.5, life: 800, colour });
    tools.stars.emit({ position, count: 8, spread: 6, size: 0.3, colour });
    tools.confetti.emit({ position: inWorld(jitter(3), 9, 1), count: 55, scatter: 2, spread: 8, size: 0.14 });
  }

  return {
    group,
    camera,
    places,
    /** Over each head, for the name tags. Undefined until its owner has landed. */
    tagPoint: (index: number) =>
      age > (ENTRANCES[index] ?? 0) + DROP.duration
        ? inWorld(spots[index].x, spots[index].y + 4.1, spots[index].z)
        : undefined,
    update(elapsed: number, { area, clear }: Layout) {
      const before = age;
      age += elapsed;
      const isCalm = prefersReducedMotion();
      actors.forEach((actor, index) => {
        enter(actor, index, (time) => before < time && age >= time);
        actor.update(elapsed);
      });
      trophy?.position.set(1.25, stepHeight(places[0]), 1.05);
      trophy?.scale.setScalar(0.8 * Math.max(0.001, tween(age, TROPHY_POP)));
      if (trophy && !isCalm) trophy.rotation.y = Math.sin(age / 600) * 0.6;
      const isDue = isOnBeat(FIREWORK_EVERY, age, elapsed);
      if (isDue && hasWinner && age > TROPHY_POP.delay && !isCalm) celebrate();
      camera.position.copy(
        inWorld(isCalm ? 0 : 1.6 * Math.sin(age / 2600), 3.6, isCalm ? PUSH_IN.to : tween(age, PUSH_IN)),
      );
      camera.lookAt(inWorld(0, 4.9, 0));
      fitLens(camera, area, clear, { vertical: 48, horizontal: bystanders > 0 ? 58 : 46 });
    },
    dispose() {
      disposeScene(group.removeFromParent());
    },
  };
}

export type Podium = ReturnType<typeof createPodium>;
