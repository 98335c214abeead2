import { advanceGameBadges } from '../profile/model/badges.ts';
import { emptyProfile } from '../profile/model/schema.ts';
import { played } from './played.ts';

/** A new player's badges. `finish` books a game as the profile does, and `earned` holds the ids so far. */
export function badgesOf(game) {
  const profile = emptyProfile();
  const earned = new Set();
  return {
    earned,
    all: new Set(game.badges.map(({ id }) => id)),
    finish: (options, result) => {
      for (const { id } of advanceGameBadges(profile, game, options, game.summarise(played(game, options, result)), 0))
        earned.add(id);
    },
  };
}
