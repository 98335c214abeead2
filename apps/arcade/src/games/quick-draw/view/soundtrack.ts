import { entitiesWith } from '@sundown/core';
import { playSound, setMusicMood, startLoop, type Loop } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import type { Fault, QuickDrawEvent } from '../rules/base/events.ts';
import type { State } from '../rules/modes.ts';
import { createTrickSounds, soundCall, TRICK_SOUNDS } from './trick-sounds.ts';

/** A major chord from left to right, so that a draw can be placed with one ear, or none of the picture. */
const LANE_PITCH = [0.8, 1, 1.2];
const STEREO_WIDTH = 0.85;
/** How many clicks the safe's dial makes while the ring fills. */
const DIAL_CLICKS = 12;

const BY_EVENT = {
  start: ['wave'],
  signal: ['draw'],
  hit: ['shot', 'tumble'],
  miss: ['shot', 'ricochet'],
  feint: ['feint'],
  free: ['warning'],
  lob: ['throw', 'draw'],
  catch: ['catch'],
  throw: ['throw'],
  blast: ['blast'],
  toss: ['draw'],
  bullet: ['gatling'],
  empty: ['empty'],
  smash: ['bottle'],
  tumbler: ['safe-open'],
  doze: ['ready'],
  caught: ['whistle'],
  bonusWon: ['star'],
  fire: ['shot'],
  falseStart: ['too-soon'],
} satisfies Partial<Record<QuickDrawEvent['type'], SoundName[]>>;

const BY_FAULT: Record<Fault, SoundName[]> = {
  tooSoon: ['shot', 'too-soon'],
  tooSlow: ['enemy-shot'],
  bystander: ['shot', 'yelp', 'too-soon'],
  blast: [],
};

export const SOUNDS: readonly SoundName[] = [
  ...new Set([...Object.values(BY_EVENT), ...Object.values(BY_FAULT), TRICK_SOUNDS].flat()),
  'fuse',
  'safe-tick',
];

function soundsOf(event: QuickDrawEvent): readonly SoundName[] {
  if (event.type === 'fault') return BY_FAULT[event.fault];
  if (event.type === 'end') return event.perfect ? ['star'] : [];
  if (event.type === 'decided') return event.winner === null ? ['ricochet'] : ['tumble'];
  if (event.type === 'hit' && event.role === 'thrower') return ['tumble'];
  // The draw's sound always means "act now", so townsfolk and a lit fuse have their own.
  if (event.type === 'draw') return event.role === 'townsfolk' ? ['yelp'] : event.role === 'thrower' ? [] : ['draw'];
  return (BY_EVENT as Partial<Record<string, SoundName[]>>)[event.type] ?? [];
}

function moodOf(state: State) {
  if (state.flow.phase !== 'live' || state.flow.result) return 'normal';
  return state.mode !== 'duel' && state.flow.round.kind === 'gatling' ? 'hurried' : 'hushed';
}

export function createSoundtrack(laneCount: number, shown: readonly number[]) {
  const followTrick = createTrickSounds(shown[0]);
  const panOf = (lane: number) => STEREO_WIDTH * ((2 * lane) / (laneCount - 1) - 1);
  let fuse: Loop | undefined;
  let dialClick = 0;

  function burnFuse(isLit: boolean) {
    if (!isLit) fuse?.stop();
    fuse = isLit ? (fuse ?? startLoop('fuse')) : undefined;
  }

  return {
    hear(event: QuickDrawEvent, state: State) {
      if (event.type === 'call') return soundCall(event, panOf);
      // The bell that opens a round would be counted as the first of three.
      if (event.type === 'start' && state.mode === 'duel' && state.hasTricks) return;
      const lane = 'lane' in event ? event.lane : undefined;
      const pan = lane === undefined ? 0 : panOf(lane);
      for (const name of soundsOf(event)) playSound(name, { pan, rate: name === 'draw' ? LANE_PITCH[lane ?? 1] : 1 });
    },
    follow(state: State) {
      setMusicMood(moodOf(state));
      if (state.mode === 'duel') followTrick(state);
      if (state.mode !== 'bounty') return;
      burnFuse(entitiesWith(state.world, state.Stick).length > 0);
      const click = Math.floor(state.holds.Hold.fill[state.safe] * DIAL_CLICKS);
      if (click > dialClick && state.flow.phase === 'live')
        playSound('safe-tick', { rate: 0.8 + (0.6 * click) / DIAL_CLICKS });
      dialClick = click;
    },
    stop() {
      setMusicMood('normal');
      burnFuse(false);
      // The next game may begin with the dial already turned, which is no click.
      dialClick = Infinity;
    },
  };
}
