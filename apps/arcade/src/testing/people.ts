// Test people for online play. Each sees only its own page's game, guesses and all.
// A person is `({ simulation, seat, random }) => (time) => commands`, which is asked once for each step of that page.
import { robber } from '../games/bank-job/testing/players.ts';
import { reactingIn } from '../games/bottle-alley/testing/players.ts';
import { PRESS } from '../games/common/party/party.ts';
import { FULL_PRESS } from '../games/contract.ts';
import { person } from '../games/hot-dynamite/testing/players.ts';
import { DRIVERS, keyboardFor, LOOK_EVERY } from '../games/rally/testing/drive.ts';

export { ActionType as Drive } from '../games/rally/rules/world/controls.ts';

/** `kind` is one of `DRIVERS`. */
export const driver =
  (kind) =>
  ({ simulation, seat, random }) => {
    const { race } = simulation;
    let [track, drive] = [];
    // Each track of a cup has a driver of its own, at one keyboard.
    function onAnyTrack(sight) {
      if (track !== race.track) [track, drive] = [race.track, DRIVERS[kind](race.track)];
      return drive(sight);
    }
    const look = keyboardFor(simulation, () => onAnyTrack, seat);
    let looksAt = random.int(0, LOOK_EVERY);
    return (time) => {
      if (time < looksAt) return [];
      looksAt = time + LOOK_EVERY;
      return look();
    };
  };

/** Makes a person of one of the party games' test players. */
export const atButton = (player) => (place) => {
  const wantsDown = player(place);
  let isDown = false;
  return (time) => {
    if (wantsDown(time) === isDown) return [];
    isDown = !isDown;
    return [{ type: PRESS, value: isDown ? FULL_PRESS : 0 }];
  };
};

/** By game: someone who reacts in `delay` milliseconds. */
export const PEOPLE = {
  rally: (delay) => driver(delay > 400 ? 'novice' : 'drifter'),
  'hot-dynamite': (delay) => atButton(person(delay)),
  'bottle-alley': (delay) => atButton(reactingIn(delay)),
  'bank-job': (delay) => atButton(robber(delay)),
};
