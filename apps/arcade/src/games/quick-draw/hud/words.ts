import type { Idea } from '../rules/bounty/posters.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import type { Fault } from '../rules/events.ts';
import { inRealTime } from '../rules/result.ts';

export const LESSONS: Record<Idea, { title: string; line: string }> = {
  bandit: { title: 'The gang', line: 'Shoot each one as they draw. A streak multiplies your points.' },
  townsfolk: { title: 'Townsfolk', line: 'They throw up their hands. Don’t shoot!' },
  feinter: { title: 'Feinters', line: 'A twitch is not a draw. Wait for the gun.' },
  thrower: { title: 'Dynamite', line: 'Wait for the lob. Press to catch, let go to throw it back.' },
  boss: { title: 'The boss', line: 'Win the draw, then chase the boss from lane to lane.' },
  gang: { title: 'The boss', line: 'The gang moves first. Then win the draw and give chase.' },
  gatling: { title: 'Gatling round', line: 'Wait for bottles to fly, then hold their lane to fire. Mind your rounds.' },
  safe: { title: 'Safe round', line: 'Hold to crack the safe. Let go when the guard looks.' },
};

export const FAULTS: Record<Fault, string> = {
  tooSoon: 'Too soon!',
  tooSlow: 'Too slow!',
  bystander: 'Innocent!',
  blast: 'Boom!',
};

export const milliseconds = (time: number | undefined) => (time === undefined ? '--' : `${time} ms`);

/** A span of play time, as long as it takes at a game speed. */
export const realMilliseconds = (time: number | undefined, speed: number) =>
  milliseconds(time && inRealTime(time, speed));

/** `rival` is the computer's rung on the ladder, or null among people. */
export function seatName(seat: number, rival: number | null): string {
  if (rival === null) return `Player ${seat + 1}`;
  return seat === 0 ? 'You' : RIVALS[rival].name;
}
