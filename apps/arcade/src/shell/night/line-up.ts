// Between the night's players and the seat picker's occupants.
import { CHARACTERS } from '../../games/contract.ts';
import { TOUCH, USUAL, type Controller } from '../../input/controller.ts';
import { lastDevice } from '../../input/device.ts';
import { FEWEST_PLAYERS, USUAL_SEATS, type NightPlayer } from '../../night/night.ts';
import { nameOf } from '../seats/describe.ts';
import { addComputer, addPerson, NO_LIMITS, recast, type Occupants } from '../seats/occupants.ts';
import type { LocalNight } from './stored-night.ts';

export type Handicaps = Readonly<Record<string, NightPlayer['handicap']>>;

export const nameOfPlayer = ({ name, seat }: NightPlayer) => name || nameOf({ seat });

export const occupantsOf = ({ players, controllers }: LocalNight): Occupants =>
  players.map(({ id, seat, name }) => ({
    id,
    seat,
    player: seat.computer ? undefined : { name, controller: controllers[id] ?? USUAL },
  }));

export const playersOf = (occupants: Occupants, handicaps: Handicaps): NightPlayer[] =>
  occupants.map(({ id, seat, player }) => ({ id, seat, name: player?.name ?? '', handicap: handicaps[id] ?? 0 }));

/** `players` are in the seats of `occupants`, but one who has come back has their old id. */
export const controllersOf = (players: readonly NightPlayer[], occupants: Occupants) =>
  Object.fromEntries(occupants.flatMap(({ player }, seat) => (player ? [[players[seat].id, player.controller]] : [])));

const withComputers = (occupants: Occupants): Occupants =>
  occupants.length < USUAL_SEATS ? withComputers(addComputer(occupants)) : occupants;

export const demoOccupants = () => withComputers([]);

/** Whoever pressed Play without joining gets a seat, and nobody plays alone. */
export function filledUp(occupants: Occupants): Occupants {
  const own: Controller = lastDevice.value === 'touch' ? TOUCH : { kind: 'keys', set: 'wasd' };
  const seated = occupants.some(({ player }) => player) ? occupants : addPerson(occupants, own, NO_LIMITS);
  return seated.length < FEWEST_PLAYERS ? withComputers(seated) : seated;
}

/** Whoever has just joined gets a character that is new to the night, or they would be taken for somebody who has left. */
export function castNewcomer(night: LocalNight, before: Occupants, after: Occupants): Occupants {
  const newcomer = after.find(({ id }) => !before.some((other) => other.id === id));
  const used = [...night.players, ...night.absent, ...before].map(({ seat }) => seat.character);
  const unused = CHARACTERS.find((character) => !used.includes(character));
  return newcomer && unused ? recast(after, newcomer, unused) : after;
}
