import type { Character, Level, Seat } from '../contract.ts';

/** From the left. */
const LINE_UP: readonly Character[] = ['sheriff', 'ruby', 'doc', 'dolores', 'slim', 'bull'];

/** The people, and then as many of the computers as there are seats for. */
export function lineUp({ players, computers = '0', level }: { players: string; computers?: string; level?: Level }) {
  return LINE_UP.slice(0, +players + +computers).map((character, seat): Seat =>
    seat < +players ? { character } : { character, computer: level },
  );
}

/** The options nearest to so many `people` among so many `seats`. They can't say that no person plays. */
export function lineUpOptions({ people, seats }: { people: number; seats: number }) {
  const players = Math.max(people, 1);
  return { players: `${players}`, computers: `${seats - players}` };
}
