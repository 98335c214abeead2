import { loadSounds } from '../../../../audio/audio.ts';
import type { SoundName } from '../../../../audio/sounds.ts';
import { bodiesAt, routeSpot, signalAt } from '../../tracks/hazards.ts';
import type { HazardKind } from '../../tracks/plan.ts';
import type { Point, Track } from '../../tracks/track.ts';

/** What each hazard sounds like as it moves, as its warning begins, and all through that. */
const VOICES: Record<HazardKind, { moving: SoundName; call?: SoundName; alarm?: SoundName; earshot: number }> = {
  train: { moving: 'train', call: 'train-whistle', alarm: 'bell', earshot: 130 },
  cattle: { moving: 'hooves', call: 'lowing', earshot: 140 },
  carts: { moving: 'carts', earshot: 120 },
  boulders: { moving: 'rumble', earshot: 130 },
};
/** Metres at which a call and an alarm have faded to nothing. A kart is some 70 m away when they begin. */
const EARSHOT = { call: 240, alarm: 170 };

export interface Source {
  name: SoundName;
  at: Point;
  earshot: number;
}

export const HAZARD_LOOPS = Object.values(VOICES).flatMap(({ moving, alarm }) => (alarm ? [moving, alarm] : [moving]));

export const loadFeatureSounds = () =>
  loadSounds([...HAZARD_LOOPS, 'train-whistle', 'lowing', 'splash', 'mud', 'fall']);

function signalsAt(track: Track, time: number) {
  return track.hazards.flatMap((hazard) =>
    hazard.zones.map((zone) => ({
      ...VOICES[hazard.kind],
      ...signalAt(hazard, zone, time),
      at: routeSpot(track, hazard, zone.enters),
    })),
  );
}

/** Where each loop sounds from at a moment of the race clock. */
export function hazardLoops(track: Track, time: number): Source[] {
  const bodies = track.hazards.flatMap((hazard) => {
    const { moving, earshot } = VOICES[hazard.kind];
    return bodiesAt(track, hazard, time).map((at) => ({ name: moving, at, earshot }));
  });
  const alarms = signalsAt(track, time).flatMap(({ alarm, phase, at }) =>
    alarm && phase !== 'clear' ? [{ name: alarm, at, earshot: EARSHOT.alarm }] : [],
  );
  return [...bodies, ...alarms];
}

/** The calls of the warnings that began in the `within` milliseconds up to a moment. */
export const hazardCalls = (track: Track, time: number, within: number): Source[] =>
  signalsAt(track, time).flatMap(({ call, phase, elapsed, at }) =>
    call && phase === 'warning' && elapsed < within ? [{ name: call, at, earshot: EARSHOT.call }] : [],
  );
