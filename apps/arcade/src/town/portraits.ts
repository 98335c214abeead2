import { Group } from 'three';
import { createActor } from '../art/cast/actor.ts';
import { POSES } from '../art/cast/poses.ts';
import { bust, photograph, type Portrait } from '../art/portrait.ts';
import type { Stage } from '../stage/stage.ts';

const portraits = import.meta.glob<() => Portrait>('../games/*/portrait.ts', { eager: true, import: 'portrait' });
const drawn: Record<string, string> = {};

const drawOnce = (stage: Stage, name: string, portrait: () => Portrait) =>
  (drawn[name] ||= photograph(stage, portrait()));

/** The URL of a game's picture, from the `portrait.ts` in its folder. The sheriff stands in for a game without one. */
export const drawPortrait = (stage: Stage, gameId: string) =>
  drawOnce(stage, gameId, portraits[`../games/${gameId}/portrait.ts`] ?? (() => bust('sheriff', POSES.idle)));

/** The URL of the games night's picture: three of the cast, cheering. */
export const drawFriends = (stage: Stage) =>
  drawOnce(stage, 'night', () => {
    const friends = (['doc', 'bull', 'ruby'] as const).map((who, index) => {
      const side = index - 1;
      const { object } = createActor(who, {
        mood: side ? 'happy' : 'joyful',
        arms: side ? POSES.idle.arms : POSES.cheer.sway.arms,
      });
      object.position.set(side * 1.1, side ? -0.35 : 0.45, side ? 0.9 : -0.3);
      object.rotation.z = -side * 0.08;
      return object;
    });
    return { subject: new Group().add(...friends), from: [0, 2.4, 9.6], to: [0, 1.95, 0] };
  });
