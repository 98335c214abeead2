import { addComponent } from 'bitecs';
import { goldFactorOf, isSmashed, jamOf, phaseAt, targetsOf, type Gallery, type JamCause } from './gallery.ts';
import { distance, railPoint, sightOf } from './rail.ts';
import { GUN, KEG_STUN, PRIZES, ROUNDS, SIGHT_RADIUS } from './tuning.ts';

const TALLIED = { bottle: 'bottles', gold: 'gold', keg: 'kegs', jug: 'jugs' } as const;

function jam({ world, Jam, guns, events }: Gallery, seat: number, cause: JamCause, since: number, lasts: number) {
  const gun = guns[seat];
  addComponent(world, gun, Jam);
  Jam.cause[gun] = cause;
  Jam.until[gun] = since + lasts;
  events.push({ type: 'jam', seat, cause });
}

function heatGun(gallery: Gallery, seat: number, at: number) {
  const { Heat, guns, state } = gallery;
  const gun = guns[seat];
  Heat.coldAt[gun] = Math.min(Math.max(Heat.coldAt[gun], at) + GUN.heatPerShot, at + GUN.mostHeat);
  if (Heat.coldAt[gun] < at + GUN.mostHeat) return;
  state.tallies[seat].overheats++;
  jam(gallery, seat, 'heat', at, GUN.mostHeat);
}

function award(gallery: Gallery, seat: number, target: number, at: number, goldFactor: number) {
  const { Target, state, events } = gallery;
  const kind = Target.kind[target];
  const tally = state.tallies[seat];
  const prize = kind === 'jug' ? ROUNDS[state.round.index].jug : PRIZES[kind];
  const points = Math.max(kind === 'gold' ? prize * goldFactor : prize, 0 - tally.score);
  const reaction = at - Target.tossedAt[target];
  tally.score += points;
  tally[TALLIED[kind]]++;
  if (kind === 'jug') {
    tally.quickest = Math.min(tally.quickest || Infinity, Math.max(reaction, 1));
    state.jugTakers.push({ seat, reaction });
  }
  events.push({ type: 'smash', seat, kind, station: Target.station[target], points });
  if (kind === 'keg' && !jamOf(gallery, seat, at)) jam(gallery, seat, 'keg', at, KEG_STUN);
}

function strike(gallery: Gallery, seat: number, target: number, at: number, goldFactor: number) {
  const { world, Target, Smashed, events } = gallery;
  if (!isSmashed(gallery, target)) {
    addComponent(world, target, Smashed);
    Smashed.at[target] = at;
    Smashed.seats[target] = [];
  }
  if (Smashed.seats[target].includes(seat)) return;
  Smashed.seats[target].push(seat);
  const [kind, by] = [Target.kind[target], at - Smashed.at[target]];
  if (by === 0) award(gallery, seat, target, at, goldFactor);
  // A near miss: the bullet left while the bottle was still whole on the screen.
  else if (kind === 'jug' || (kind !== 'keg' && by <= GUN.flight)) {
    events.push({ type: 'beaten', seat, kind, station: Target.station[target], by });
  }
}

/** Lands the bullets that `seats` fired in one millisecond. None comes before another, so a dead heat pays them all. */
export function landBullets(gallery: Gallery, seats: readonly number[], at: number) {
  const { Target, state } = gallery;
  const goldFactors = gallery.guns.map((_, seat) => goldFactorOf(gallery, seat));
  const inTheAir = targetsOf(gallery).filter((target) => Target.upAt[target] <= at && at <= Target.downAt[target]);
  for (const seat of seats) {
    const cause = jamOf(gallery, seat, at);
    if (cause !== 'early' && phaseAt(gallery, at) === 'wait') jam(gallery, seat, 'early', at, Infinity);
    if (jamOf(gallery, seat, at)) continue;
    state.tallies[seat].shots++;
    // Nobody is punished for firing on in triumph.
    if (phaseAt(gallery, at) === 'sweep') heatGun(gallery, seat, at);
    const sight = sightOf(state.round, seat, at);
    for (const target of inTheAir) {
      if (distance(sight, railPoint(Target.station[target])) > SIGHT_RADIUS) continue;
      strike(gallery, seat, target, at, goldFactors[seat]);
    }
  }
}
