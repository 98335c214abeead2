import type { Voided } from '../../../referee-rules.ts';
import type { Call, Trick } from '../duel/tricks.ts';
import type { Role } from './roles.ts';

type InLane<Type extends string, More = unknown> = { type: Type; lane: number } & More;

/** Why a life was lost. */
export type Fault = 'tooSoon' | 'tooSlow' | 'bystander' | 'blast';

/** News for the view. It names lanes, not entities, which may be gone by the time a frame shows it. */
export type QuickDrawEvent =
  /** To be answered with `SHOWN` once it is on the screen. */
  | { type: 'cue'; id: number }
  /** The next round's figures walk in. */
  | { type: 'gather' }
  | { type: 'start' }
  /** `lastShot` is the lane of the fair hit that ended it, if one did. */
  | { type: 'end'; perfect: boolean; lastShot: number | undefined }
  | InLane<'draw', { role: Role }>
  /** A hit without a reaction is a follow-up on a stunned boss. A `spoiled` one answers a draw that a pause put off. */
  | InLane<'hit', { role: Role; points: number; reaction?: number; spoiled?: boolean }>
  | InLane<'fault', { fault: Fault }>
  | InLane<'feint' | 'miss' | 'free' | 'lob' | 'catch' | 'throw' | 'toss' | 'bullet' | 'empty' | 'doze' | 'caught'>
  /** `reach` is how far from the player towards the lane the stick was, from 0 to 1. */
  | InLane<'blast', { reach: number }>
  /** The bottle's place in its volley, and how long it had been in the air. */
  | InLane<'smash', { points: number; slot: number; age: number }>
  | InLane<'tumbler', { points: number; count: number }>
  | { type: 'bonusWon'; extraLife: boolean }
  /** In a duel, a lane is a seat. */
  | { type: 'signal' }
  /** Stands for the signal in a round with a trick. */
  | ({ type: 'call'; trick: Trick } & Call)
  | InLane<'fire', { reaction: number }>
  | InLane<'falseStart'>
  | { type: 'decided'; winner: number | null }
  /** Only in a room. */
  | Voided;
