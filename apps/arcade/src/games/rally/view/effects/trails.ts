import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createEmitters } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { Vector3 } from 'three';
import { times } from '../../../../art/mesh/patterns.ts';
import { pick } from '../../../../art/mesh/random.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import { kartOf, spinAngle } from '../../rules/world/readouts.ts';
import type { RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import { createTread } from './skid-marks.ts';
import type { Toolkit } from './toolkit.ts';

/** By drift tier. Each is larger than the last and adds a shape: streaks, then twinkles, then stars. */
const SPARKS = [
  { rate: 14, size: 0.12, glow: 0, colours: [PALETTE.cream] },
  { rate: 50, size: 0.32, glow: 1.5, colours: ['#58c8ff', '#d8f6ff'] },
  { rate: 90, size: 0.38, glow: 2.1, colours: ['#ffa62e', '#ffe36a'], extra: 'sparkles' },
  { rate: 150, size: 0.38, glow: 2.8, colours: ['#e858ff', '#ffd0ff'], extra: 'stars' },
] as const;
/** Puffs a second, and their radius in metres. */
const DUST = {
  none: { rate: 0, size: 0 },
  rolling: { rate: 60, size: 0.24 },
  sliding: { rate: 60, size: 0.4 },
  sand: { rate: 50, size: 0.5 },
  water: { rate: 90, size: 0.55, colour: '#d8f8ff' },
  mud: { rate: 60, size: 0.36, colour: '#70483c' },
};
const SCRAPE_RATE = 50;
/** Karts further than this from every followed kart leave no particles. Metres. */
const IN_SIGHT = 55;
const STREAKS = { count: 14, period: 330, reach: 13 }; // ms; m

const position = new Vector3();
const velocity = new Vector3();

function dustOf(race: RaceWorld, kart: number): { rate: number; size: number; colour?: string } {
  const { speed, flight, throttle } = race.Motion[kart];
  if (race.state.time <= 0) return throttle > 0 ? DUST.rolling : DUST.none;
  if (flight || Math.abs(speed) < 3) return DUST.none;
  const { surface } = race.Ground[kart];
  if (surface === 'sand' || surface === 'water' || surface === 'mud') return DUST[surface];
  return isSliding(race, kart) ? DUST.sliding : DUST.rolling;
}

export const isSliding = (race: RaceWorld, kart: number) =>
  !race.Motion[kart].flight &&
  (race.Drift[kart].direction !== 0 ||
    spinAngle(race, kart) !== 0 ||
    (race.Input[kart].held.brake > 0 && race.Motion[kart].speed > 8));

/** Lines of air that rush past a kart in a slipstream, and wider round one that boosts. */
function drawStreaks({ dashes }: Toolkit, { race, clock }: RaceFrame, kartView: KartView) {
  const kart = kartOf(race, kartView.seat);
  const { course, forwardX, forwardZ } = race.Motion[kart];
  const isBoosting = race.Boost[kart].source !== undefined;
  const strength = isBoosting ? 1 : race.Slipstream.depth[kart];
  if (strength < 0.3) return;
  times(STREAKS.count, (streak, around) => {
    const cycle = (prefersReducedMotion() ? 0 : clock / STREAKS.period) + streak * 0.37;
    const part = cycle % 1;
    const angle = (around - 0.5) * 3.4 + Math.sin(Math.floor(cycle) * 7 + streak) * 0.2;
    const radius = isBoosting ? 4.6 : 1.6 + part;
    const [aside, ahead] = [Math.sin(angle) * radius, (0.55 - part) * STREAKS.reach];
    position.set(
      forwardX * ahead - forwardZ * aside,
      1.2 + Math.cos(angle) * radius,
      forwardZ * ahead + forwardX * aside,
    );
    const width = 0.045 * strength * Math.sin(part * Math.PI) + 0.001;
    const tint = isBoosting ? PALETTE.flash : '#c8f4ff';
    dashes.add(position.add(kartView.position), { rotation: [0, course, 0], scale: [width, width, 2.6] }, tint);
  });
}

/** Dust, sparks, skid marks and streaks. */
export function createTrails(tools: Toolkit, kartViews: readonly KartView[]) {
  const world = createWorld();
  const emitters = createEmitters(world);
  const sources = new Map<number, (frame: RaceFrame, weight: number, age: number) => void>();
  const addSource = (emit: (frame: RaceFrame, weight: number, age: number) => void) => {
    const entity = addEntity(world);
    emitters.add(entity, { rate: 0 });
    sources.set(entity, emit);
    return entity;
  };

  const trails = kartViews.map((kartView) => {
    let [puffs, made] = [0, 0];
    /** Where a tyre was when the particle was due, with `carried` of the kart's speed and a kick outwards and up. */
    const fromTyre = (side: number, age: number, carried: number, kick: number) => {
      const tyre = kartView.tyres[side];
      velocity
        .copy(tyre)
        .sub(kartView.position)
        .setY(0.9)
        .multiplyScalar(kick)
        .addScaledVector(kartView.velocity, carried);
      position.copy(tyre).addScaledVector(kartView.velocity, -age / 1000).y += 0.15;
      return { position, velocity };
    };
    const dust = addSource(({ race }, _, age) => {
      const { size, colour } = dustOf(race, kartOf(race, kartView.seat));
      tools.dust.emit({
        ...fromTyre(puffs++ % 2, age, 0.97, colour ? 3.5 : 0.8),
        colour,
        size,
        spread: size * 3,
        life: 200 + size * 600,
        age,
      });
    });
    const sparks = addSource(({ race, viewed }, weight, age) => {
      const tier = SPARKS[race.Drift[kartOf(race, kartView.seat)].tier];
      const ownSparks = viewed.includes(kartView.seat) ? tools.tyreSparks[viewed.indexOf(kartView.seat)] : undefined;
      const spark = { colour: pick<string>(tier.colours), spread: 2, age };
      for (const side of [0, 1]) {
        const flight = fromTyre(side, ownSparks ? 0 : age, ownSparks ? -0.08 : 1, 3.6);
        if (ownSparks) flight.position.sub(kartView.position);
        (ownSparks ?? tools.sparks).emit({ ...flight, ...spark, size: tier.size * Math.sqrt(weight), life: 240 });
      }
      if (!('extra' in tier) || ++made % 4) return;
      tools[tier.extra].emit({ ...fromTyre((made / 4) % 2, age, 1.1, 3), ...spark, size: 0.3, life: 330 });
    });
    return { kartView, dust, sparks, treads: kartView.tyres.map(createTread) };
  });

  return function drawTrails(frame: RaceFrame) {
    const { race, viewed, elapsed } = frame;
    for (const { kartView, dust, sparks, treads } of trails) {
      if (!kartView.isOnTrack) {
        for (const source of [dust, sparks]) emitters.setRate(source, 0);
        continue;
      }
      const kart = kartOf(race, kartView.seat);
      const isFollowed = viewed.includes(kartView.seat);
      const isSeen = kartView.away < IN_SIGHT;
      const share = isFollowed ? 1 : isSeen ? 0.4 : 0;
      const { flight, scraping } = race.Motion[kart];
      const tier = race.Drift[kart].direction && !flight ? SPARKS[race.Drift[kart].tier] : undefined;
      emitters.setRate(dust, dustOf(race, kart).rate * share);
      emitters.setRate(sparks, (tier?.rate ?? (scraping ? SCRAPE_RATE : 0)) * share);
      const isMarking = isSeen && isSliding(race, kart);
      kartView.tyres.forEach((tyre, side) => {
        tools.skids.extend(treads[side], isMarking ? tyre : undefined);
        if (tier?.glow) tools.glow(position.copy(tyre).setY(tyre.y + 0.25), tier.glow, tier.colours[0]);
      });
      if (!isFollowed) continue;
      tools.tyreSparks[viewed.indexOf(kartView.seat)].mesh.position.copy(kartView.position);
      drawStreaks(tools, frame, kartView);
    }
    for (const { entity, weight, age } of emitters.update(elapsed)) sources.get(entity)!(frame, weight, age);
  };
}
