import {
  CHARACTERS,
  MOST_AT_A_DEVICE,
  MOST_SEATS,
  seatsOfMember,
  type Character,
  type RoomPlayer,
  type Seat,
} from '@sundown/arcade/headless';
import { denyUnless } from './refusals.ts';

export type Roster = ReturnType<typeof createRoster>;

/** Who has the seats of the next game: people first, then computers. Every change gives a new list. */
export function createRoster() {
  let players: readonly RoomPlayer[] = [];
  let made = 0;

  const people = () => players.filter(({ member }) => member);
  const holderOf = (character: Character) => players.find(({ seat }) => seat.character === character);
  const isSpare = (character: Character) => !holderOf(character);
  const newPlayer = (seat: Seat): RoomPlayer => ({ id: `p${made++}`, seat, name: '', handicap: 0 });

  function change(id: string, part: Partial<RoomPlayer>) {
    players = players.map((player) => (player.id === id ? { ...player, ...part } : player));
  }

  function addComputer(characters: readonly Character[]) {
    denyUnless(players.length < MOST_SEATS, 'noSeat');
    const computer = players.at(-1)?.seat.computer ?? 'normal';
    players = [...players, newPlayer({ character: [...characters, ...CHARACTERS].find(isSpare)!, computer })];
  }

  const hasSeatFor = (member: string) =>
    people().length < MOST_SEATS && seatsOfMember(players, member).length < MOST_AT_A_DEVICE;

  return {
    get players() {
      return players;
    },
    people,
    hasSeatFor,
    change,
    addComputer,
    playersOf: (member: string) => players.filter((player) => player.member === member),

    /** Seats a person as the first of `characters` that is free. If every seat is taken, the last computer gives way. */
    sit(member: string, name: string, characters: readonly Character[]) {
      denyUnless(hasSeatFor(member), 'noSeat');
      players = players.slice(0, MOST_SEATS - 1);
      const person = newPlayer({ character: [...characters, ...CHARACTERS].find(isSpare)! });
      players = players.toSpliced(people().length, 0, { ...person, name, member });
    },

    unseat(isLeaving: (player: RoomPlayer) => boolean) {
      players = players.filter((player) => !isLeaving(player));
    },

    /** A person may take a computer's character, which then gets theirs. */
    recast({ id, seat }: RoomPlayer, character: Character) {
      const holder = holderOf(character);
      denyUnless(!holder?.member || holder.id === id, 'taken');
      if (holder) change(holder.id, { seat: { ...holder.seat, character: seat.character } });
      change(id, { seat: { ...seat, character } });
    },

    fillUp(seats: number, characters: readonly Character[]) {
      while (players.length < seats) addComputer(characters);
    },
  };
}
