import { MOST_SEATS } from '../../games/contract.ts';
import { newId } from '../../profile/model/schema.ts';
import { holderOf, ownerOf, peopleOf, type Occupants } from './occupants.ts';

/** The people whom a picker last seated. They stay for the visit. */
export let friends: Occupants = [];

/** A mode that has `room` for fewer sends nobody home, unless their character or controller is taken. */
export function rememberFriends(occupants: Occupants, room = MOST_SEATS) {
  const people = peopleOf(occupants);
  const waiting = friends
    .slice(room)
    .filter(({ seat, player }) => !holderOf(people, seat.character) && !(player && ownerOf(people, player.controller)));
  friends = [...people, ...waiting];
}

/** Those with a controller of their own, as new occupants who have made no game's choices. */
export const joinedFriends = (): Occupants =>
  friends
    .filter(({ player }) => player?.controller.kind !== 'usual')
    .map(({ seat: { character }, player }) => ({ id: newId(), seat: { character }, player }));
