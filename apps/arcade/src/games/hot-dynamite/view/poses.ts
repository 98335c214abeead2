import { POSES, type Pose } from '../../../art/cast/poses.ts';
import { LATE_PRESS } from '../../contract.ts';
import { isOut, isOver, type Camp } from '../rules/camp.ts';
import type { Sight } from '../rules/sight.ts';
import { BREAK, CATCH } from '../rules/tuning.ts';

// oxfmt-ignore
const ARM = {
  reaching: [[0.9, -0.15, 0.7], [0.35, 0.55, 1]],
  clapped:  [[0.5, -0.3, 1],    [-0.75, 0.25, 0.8]],
  aloft:    [[1, 0.3, 0.1],     [0.6, 1, 0.15]],
  fanning:  [[0.6, 0.2, 1],     [0.2, 0.9, 0.7]],
} as const;

const braced = POSES.hover.legs;
const [up, stretched] = [POSES.handsUp.arms[0], POSES.cheer.sway.arms[0]];

const holding: Pose = {
  ...POSES.windUp,
  arms: [POSES.windUp.arms[0], ARM.aloft],
  lean: [-0.1, 0.1, 0.08],
  look: [0.05, -0.1, -0.08],
};
const sitting: Pose = {
  mood: 'squint',
  arms: POSES.dazed.arms,
  legs: POSES.dazed.legs,
  floored: 1,
  sway: { period: 1700, lean: [0.1, 0, 0.05] },
};

export const CAMP_POSES = {
  holding,
  panicking: {
    ...holding,
    mood: 'scared',
    legs: POSES.handsUp.legs,
    sway: { period: 200, lift: 0.14, lean: [-0.1, 0.1, 0.16] },
  },
  juggling: {
    mood: 'scared',
    arms: [up, ARM.reaching],
    legs: POSES.cheer.sway.legs,
    lean: [-0.1, 0, 0.15],
    sway: { period: 300, arms: [ARM.reaching, stretched], legs: braced, lean: [-0.1, 0, -0.15], lift: 0.2 },
  },
  wary: { ...POSES.hover, mood: 'scared', lean: [-0.12, 0, 0] },
  reaching: { mood: 'scared', arms: [ARM.reaching, ARM.reaching], legs: braced, lean: [0.08, 0, 0] },
  clapping: { mood: 'joyful', arms: [ARM.clapped, ARM.clapped], legs: braced, lean: [0.15, 0, 0] },
  whiffing: { mood: 'sad', arms: [ARM.clapped, ARM.clapped], legs: POSES.handsUp.legs, lean: [0.3, 0, 0] },
  sitting,
  fanning: { ...sitting, mood: 'angry', arms: [ARM.fanning, ARM.fanning], lean: [0.25, 0, 0], sway: undefined },
} satisfies Record<string, Pose>;

/** Milliseconds since a player's last blast was seen, which is once no late throw could escape it. */
export const sinceBlast = (camp: Camp, player: number, time: number) =>
  time - camp.Player.blastedAt[player] - LATE_PRESS;

function poseInPlay({ fuse, hold, flight }: Sight, seat: number): Pose {
  if (hold?.seat === seat) {
    if (hold.isStunned) return CAMP_POSES.juggling;
    if (!hold.aim) return CAMP_POSES.clapping;
    return fuse!.left < CATCH.stun ? CAMP_POSES.panicking : holding;
  }
  if (flight?.from === seat && flight.age < 250) return POSES.throw;
  if (flight?.to === seat) return flight.isWhiffed ? CAMP_POSES.whiffing : CAMP_POSES.reaching;
  return hold?.aim?.target === seat ? CAMP_POSES.wary : POSES.hover;
}

/** What a player is doing. It follows from the state alone, so that a replay can seek. */
export function poseOf(camp: Camp, sight: Sight, player: number, time: number): Pose {
  const age = sinceBlast(camp, player, time);
  if (age < 380) return POSES.hit;
  if (age < 800) return POSES.down;
  if (age < BREAK - LATE_PRESS) return POSES.dazed;
  if (isOver(camp)) return isOut(camp, player) ? POSES.dazed : POSES.cheer;
  if (isOut(camp, player)) return time - camp.Out.pressedAt[player] < 260 ? CAMP_POSES.fanning : sitting;
  if (sight.fuse) return poseInPlay(sight, camp.Player.seat[player]);
  if (camp.state.sticks > 0) return camp.state.nextStickAt - time > BREAK / 2 ? POSES.handsUp : POSES.hover;
  return time > 0 ? POSES.hover : camp.Player.seat[player] % 2 ? POSES.idle : POSES.wave;
}
