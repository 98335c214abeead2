import { playSound, setMusicMood } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { jamOf, phaseAt, type Gallery, type GalleryEvent } from '../rules/gallery.ts';
import { railPoint } from '../rules/rail.ts';
import { RAIL, ROUNDS } from '../rules/tuning.ts';
import { shotsBetween } from './bullets.ts';

const BY_EVENT = { round: 'wave', gather: 'whistle', escaped: 'miss', beaten: 'ricochet' } as const;
const BY_TOSS = { bottle: 'throw', keg: 'throw', gold: 'ready', jug: 'draw' } as const;
const BY_SMASH = { bottle: ['bottle'], gold: ['bottle', 'coin'], jug: ['bottle', 'star'], keg: ['blast'] } as const;
const BY_JAM = { heat: 'chili', keg: 'yelp', early: 'too-soon' } as const;

export const SOUNDS: readonly SoundName[] = [
  ...new Set([BY_EVENT, BY_TOSS, BY_SMASH, BY_JAM].flatMap((sounds) => Object.values(sounds).flat())),
  'gatling',
  'empty',
  'celebration',
  'defeat',
];

/** What rivals do is quieter than what the people at this screen do. */
const RIVAL_VOLUME = 0.35;
const TOSS_VOLUME = 0.3;
const STEREO_WIDTH = 0.7;

function soundsOf(event: GalleryEvent): readonly SoundName[] {
  if (event.type === 'toss') return [BY_TOSS[event.kind]];
  if (event.type === 'smash') return BY_SMASH[event.kind];
  if (event.type === 'jam') return [BY_JAM[event.cause]];
  return event.type === 'over' || event.type === 'withdrawn' ? [] : [BY_EVENT[event.type]];
}

function moodOf(gallery: Gallery, time: number) {
  const { isOver, round } = gallery.state;
  if (isOver) return 'normal';
  if (phaseAt(gallery, time) !== 'sweep') return 'hushed';
  return round.index === ROUNDS.length - 1 ? 'hurried' : 'normal';
}

export function createSoundtrack(shown: readonly number[]) {
  const volumeOf = (seat: number) => (shown.includes(seat) ? 1 : RIVAL_VOLUME);
  /** By seat: when the last bullet that has been heard left, and the last press of a jammed gun. */
  let heard: number[] = [];

  function soundGun(gallery: Gallery, seat: number, time: number) {
    // A replay may have gone back.
    const since = (heard[seat] = Math.min(heard[seat] ?? time, time));
    const downAt = gallery.Trigger.downAt[gallery.guns[seat]];
    const isDry = jamOf(gallery, seat, time) !== undefined && downAt > since;
    const last = isDry ? downAt : shotsBetween(gallery, seat, since, time).at(-1);
    if (last === undefined) return;
    heard[seat] = last;
    const pan = STEREO_WIDTH * ((2 * seat + 1) / gallery.guns.length - 1);
    playSound(isDry ? 'empty' : 'gatling', { pan, volume: 0.7 * volumeOf(seat) });
  }

  return {
    follow(gallery: Gallery, events: readonly GalleryEvent[], time: number) {
      const played = new Set<SoundName>();
      for (const event of events) {
        const pan = 'station' in event ? (STEREO_WIDTH * railPoint(event.station).x) / RAIL.halfWidth : 0;
        for (const name of soundsOf(event)) {
          // A run of bottles is one toss.
          if (name === 'throw' && played.has(name)) continue;
          played.add(name);
          playSound(name, { pan, volume: name === 'throw' ? TOSS_VOLUME : 'seat' in event ? volumeOf(event.seat) : 1 });
        }
      }
      for (const seat of gallery.guns.keys()) soundGun(gallery, seat, time);
      setMusicMood(moodOf(gallery, time));
    },
    stop() {
      setMusicMood('normal');
      heard = [];
    },
  };
}
