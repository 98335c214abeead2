import type { Race } from './race.ts';

/** The karts of the people who have neither finished nor retired. */
export const peopleRacing = ({ karts, Entrant, Progress }: Race) =>
  karts.filter((kart) => Entrant[kart].player !== null && Progress[kart].status === 'racing');

/** Whether every person is out of the race, so that it only remains to watch. */
export const onlyRivalsRemain = (race: Race) => peopleRacing(race).length === 0;
