// A computer player. It knows only what the screen shows, and acts on it a reaction later.
import { createRandom } from '@sundown/core';
import { heatOf, targetsOf, type Gallery } from './gallery.ts';
import { distance, railPoint, sightOf } from './rail.ts';
import { SIGHT_RADIUS, type Skill } from './tuning.ts';

/** Milliseconds round the moment at which it expects its sight to be on a target. */
const BURST = { before: 130, after: 70 };
const KEG_BERTH = 170;
const LOOK_AHEAD_STEP = 24;
/** It lets go at this heat. */
const TOO_HOT = 0.75;

/** A time in which it means to fire, or to hold its fire. */
interface Plan {
  from: number;
  to: number;
  fires: boolean;
}

/** Plain data, for the game's state. */
export const createComputer = (skill: Skill, seed: number, seat: number) => ({
  skill,
  seat,
  random: createRandom(seed, `computer ${seat}`),
  /** The serial of the last target that it has seen. */
  seen: 0,
  plans: [] as Plan[],
  mindsHeat: true,
});

export type Computer = ReturnType<typeof createComputer>;

/** The middle of each of the sight's passes over a target. */
function passesOver({ Target, state }: Gallery, seat: number, target: number): number[] {
  const point = railPoint(Target.station[target]);
  const passes: number[] = [];
  let enteredAt: number | undefined;
  for (let time = Target.upAt[target]; time <= Target.downAt[target] || enteredAt; time += LOOK_AHEAD_STEP) {
    const isOver = time <= Target.downAt[target] && distance(sightOf(state.round, seat, time), point) <= SIGHT_RADIUS;
    if (isOver) enteredAt ??= time;
    else if (enteredAt) {
      passes.push((enteredAt + time - LOOK_AHEAD_STEP) / 2);
      enteredAt = undefined;
    }
  }
  return passes;
}

function plansFor(gallery: Gallery, computer: Computer, target: number): Plan[] {
  const { skill, seat, random } = computer;
  const kind = gallery.Target.kind[target];
  const noticedAt = gallery.state.now + skill.reaction * random.between(0.75, 1.25);
  if (kind === 'jug') return [{ from: noticedAt, to: noticedAt + BURST.before, fires: true }];
  return passesOver(gallery, seat, target).map((pass) => {
    const expected = pass + skill.error * (random.float() - random.float());
    const fires = kind !== 'keg' || random.chance(skill.slips);
    const [before, after] = fires ? [BURST.before, BURST.after] : [KEG_BERTH, KEG_BERTH];
    return { from: Math.max(expected - before, noticedAt), to: expected + after, fires };
  });
}

/** Whether it wants its trigger down now. */
export function wantsToFire(gallery: Gallery, computer: Computer): boolean {
  const { Target, state } = gallery;
  const { now, tossed } = state;
  if (computer.seen < tossed) {
    const unseen = targetsOf(gallery).filter((target) => Target.serial[target] > computer.seen);
    const plans = unseen.flatMap((target) => plansFor(gallery, computer, target));
    computer.plans = [...computer.plans.filter(({ to }) => to > now), ...plans];
    computer.seen = tossed;
    computer.mindsHeat = !computer.random.chance(computer.skill.slips);
  }
  // Nothing that it meant to shoot is left once the sights have gathered, or the jug has been taken back.
  if (now > state.round.closesAt && now < state.jugAt) computer.plans = [];
  if (computer.mindsHeat && heatOf(gallery, computer.seat, now) > TOO_HOT) return false;
  const due = computer.plans.filter(({ from, to }) => from <= now && now < to);
  return due.length > 0 && due.every(({ fires }) => fires);
}
