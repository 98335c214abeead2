// Who sits where while people join. Every change gives a new list, in seat order.
import { CHARACTERS, MOST_SEATS, type Character, type Level, type Seat } from '../../games/contract.ts';
import type { SeatLimits } from '../../games/seat-picker-spec.ts';
import { isSameController, type Controller } from '../../input/controller.ts';
import { newId } from '../../profile/model/schema.ts';
import type { Player } from '../../profile/saves/player.ts';
import type { Party } from '../runner/plan.ts';

export interface Occupant {
  /** It stays the same while their seat, character, name and controller change. */
  id: string;
  seat: Seat;
  /** Undefined for a computer. */
  player?: Player;
}

export type Occupants = readonly Occupant[];

export const NO_LIMITS: SeatLimits = {
  seats: MOST_SEATS,
  people: { fewest: 0, most: MOST_SEATS },
  computers: { fewest: 0, most: MOST_SEATS },
};

export const partyOf = (occupants: Occupants): Party => ({
  seats: occupants.map(({ seat }) => seat),
  players: occupants.map(({ player }) => player),
});

export const peopleOf = (occupants: Occupants) => occupants.filter(({ player }) => player);
const computersOf = (occupants: Occupants) => occupants.filter(({ player }) => !player);

export const ownerOf = (occupants: Occupants, controller: Controller) =>
  occupants.find(({ player }) => isSameController(player?.controller, controller));

export const holderOf = (occupants: Occupants, character: Character) =>
  occupants.find(({ seat }) => seat.character === character);

const spareCharacter = (occupants: Occupants) => CHARACTERS.find((character) => !holderOf(occupants, character))!;

export const canAddPerson = (occupants: Occupants, { seats, people }: SeatLimits) =>
  peopleOf(occupants).length < Math.min(seats, people.most);

export const canAddComputer = (occupants: Occupants, { seats, computers }: SeatLimits) =>
  occupants.length < seats && computersOf(occupants).length < computers.most;

export const canRemove = (occupants: Occupants, { player }: Occupant, { people, computers }: SeatLimits) =>
  player ? peopleOf(occupants).length > people.fewest : computersOf(occupants).length > computers.fewest;

export const remove = (occupants: Occupants, id: string) => occupants.filter((occupant) => occupant.id !== id);

export const change = (occupants: Occupants, id: string, part: Partial<Occupant>) =>
  occupants.map((occupant) => (occupant.id === id ? { ...occupant, ...part } : occupant));

/** Seats a person after the other people. If every seat is taken, the last computer gives way. */
export function addPerson(occupants: Occupants, controller: Controller, limits: SeatLimits): Occupants {
  if (!canAddPerson(occupants, limits)) return occupants;
  const others = occupants.length < limits.seats ? occupants : remove(occupants, computersOf(occupants).at(-1)!.id);
  const person = { id: newId(), seat: { character: spareCharacter(others) }, player: { name: '', controller } };
  return others.toSpliced(others.findLastIndex(({ player }) => player) + 1, 0, person);
}

/** Gives a controller that has just been pressed to the first person who has none of their own, or else to a new one. */
export function join(occupants: Occupants, controller: Controller, limits: SeatLimits): Occupants {
  const waiting = occupants.find(({ player }) => player?.controller.kind === 'usual');
  if (!waiting?.player) return addPerson(occupants, controller, limits);
  return change(occupants, waiting.id, { player: { ...waiting.player, controller } });
}

/** At the level of the last computer, unless one is given. */
export function addComputer(occupants: Occupants, level?: Level): Occupants {
  const computer = level ?? computersOf(occupants).at(-1)?.seat.computer ?? 'normal';
  return [...occupants, { id: newId(), seat: { character: spareCharacter(occupants), computer } }];
}

/** Their own too. A person may take a computer's. */
export const charactersFor = (occupants: Occupants, { id, player }: Occupant) =>
  CHARACTERS.filter((character) => {
    const holder = holderOf(occupants, character);
    return !holder || holder.id === id || (player && !holder.player);
  });

/** Whoever had that character gets the one that is given up. */
export function recast(occupants: Occupants, { id, seat: own }: Occupant, character: Character): Occupants {
  return occupants.map((other) => {
    const taken = other.seat.character === character ? own.character : other.seat.character;
    return { ...other, seat: { ...other.seat, character: other.id === id ? character : taken } };
  });
}

/** The item `by` places on from `current`, round and round. */
export const cycle = <Item>(items: readonly Item[], current: Item, by: number) =>
  items.at((items.indexOf(current) + by) % items.length)!;

export const stepCharacter = (occupants: Occupants, occupant: Occupant, by: number) =>
  recast(occupants, occupant, cycle(charactersFor(occupants, occupant), occupant.seat.character, by));
