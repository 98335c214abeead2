import type { Pose } from '../../art/cast/poses.ts';
import type { Character } from '../../games/contract.ts';

/** One player of the night, as the scene is told of them. */
export interface Figure {
  id: string | number;
  character: Character;
  points: number;
  /** Lower is better, and ties share one. */
  place: number;
  /** How they wait while people join, if not idly. */
  pose?: Pose;
}

export type Entrance = 'drop' | 'walk';

export interface NightState {
  phase: 'join' | 'standings' | 'champion';
  /** In seat order. */
  figures: readonly Figure[];
  /** How newcomers come in while people join: by a drop, unless given. */
  entrance?: Entrance;
}

export const NIGHT_SOUNDS = [
  'join',
  'throw',
  'land',
  'tally',
  'star',
  'drum-roll',
  'fanfare',
  'applause',
  'firework',
] as const;

export type PlaySound = (name: (typeof NIGHT_SOUNDS)[number], options?: { rate?: number; pan?: number }) => void;

export const leadersOf = (figures: readonly Figure[]) =>
  figures.filter(({ place }) => figures.every((other) => other.place >= place));
