import { findGame } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { countPeople, finishGame, isOver, seatPlayers, type Fixture, type NightGame } from '../../night/night.ts';
import { randomFor } from '../../night/programme.ts';
import { discard } from '../../profile/saves/saved-games.ts';
import { savedFor, type Plan } from '../runner/plan.ts';
import { partyOf, type Occupants } from '../seats/occupants.ts';
import { recordChampions } from './champions.ts';
import { controllersOf, occupantsOf, playersOf, type Handicaps } from './line-up.ts';
import type { LocalNight, NightStore } from './stored-night.ts';

export const roundOf = ({ id, played }: LocalNight) => `${id}/${played.length}`;

function basePlan(night: LocalNight, { game: id, options }: Fixture): Plan {
  const game = findGame(id)!;
  return {
    game,
    options: completeOptions(game, options),
    seed: randomFor(night, 'seed').int(0, 0xffff_ffff),
    party: partyOf(occupantsOf(night)),
    night: roundOf(night),
  };
}

/** The night's next game, if it was begun and left. Its seats are then fixed. */
export const savedRound = (night: LocalNight) => night.next && savedFor(basePlan(night, night.next)).at(0);

export type NightActions = ReturnType<typeof createActions>;

/** All that the pages can do to the night with this id. */
export function createActions(store: NightStore, id: string, games: readonly NightGame[], isDemo: boolean) {
  /** The town hears of a champion at once, as nobody may stay for the ceremony. */
  function update(change: (night: LocalNight) => Partial<LocalNight>) {
    store.update(id, change);
    const night = store.night.peek();
    if (!isDemo && night?.id === id && isOver(night)) recordChampions(night);
  }

  return {
    choose: (fixture: Fixture) => update(({ next }) => ({ next: next ?? fixture })),

    /** A game that was picked by hand can be put back until it has begun. */
    putBack: () => update((night) => (night.chooser === 'picked' && !savedRound(night) ? { next: undefined } : {})),

    /** The next game is chosen afresh if other numbers play, as its setup depends on them. */
    seat(occupants: Occupants, handicaps: Handicaps) {
      update((night) => {
        if (savedRound(night) || isOver(night)) return {};
        const seated = seatPlayers(night, playersOf(occupants, handicaps));
        const isSameSetup =
          seated.players.length === night.players.length && countPeople(seated.players) === countPeople(night.players);
        return {
          ...seated,
          next: isSameSetup ? night.next : undefined,
          controllers: controllersOf(seated.players, occupants),
        };
      });
    },

    planFor(night: LocalNight, fixture: Fixture): Plan {
      const rules = games.find((game) => game.id === fixture.game)!.night;
      return {
        ...basePlan(night, fixture),
        demo: isDemo,
        onResult: (result) => update((latest) => finishGame(latest, night.played.length, rules, result)),
        onController: (seat, controller) =>
          update(({ controllers }) => ({ controllers: { ...controllers, [night.players[seat].id]: controller } })),
      };
    },

    /** Crowns the leader now. A night in which no game was finished is simply closed. */
    end(night: LocalNight) {
      const saved = savedRound(night);
      if (saved) discard(saved);
      if (night.played.length > 0) update(() => ({ isCutShort: true, next: undefined }));
      else store.set(undefined);
    },
  };
}
