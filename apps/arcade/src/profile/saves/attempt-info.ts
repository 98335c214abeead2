import * as v from 'valibot';
import { Count, Key } from '../../runs/validate.ts';
import { SPEEDS } from '../../runs/run.ts';
import { Player } from './player.ts';

const Challenge = v.object({
  score: v.optional(Count),
  speed: v.picklist(SPEEDS),
  steps: Count,
  player: v.optional(v.string()),
  result: v.unknown(),
});

/** A friend's run to beat, as far as the game against it needs it. */
export type Challenge = v.InferOutput<typeof Challenge>;

export const AttemptInfo = v.object({
  /** The game's id in the history, on the boards and among the stored runs. */
  id: Key,
  /** False where the seed was known, so that it earns no record and none of the game's badges. */
  ranked: v.boolean(),
  /** True if the route, the date or a friend's run gave the seed. */
  isSeedGiven: v.optional(v.boolean()),
  /** The date whose daily challenge it is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  firstTry: v.boolean(),
  challenge: v.optional(Challenge),
  /** The round of a games night that it is. */
  night: v.optional(v.string()),
  /** By seat, if people joined it. JSON has null for a computer. */
  players: v.optional(
    v.array(
      v.pipe(
        v.nullable(Player),
        v.transform((player) => player ?? undefined),
      ),
    ),
  ),
});

/** What a game counts for, and who plays it. */
export type AttemptInfo = v.InferOutput<typeof AttemptInfo>;
