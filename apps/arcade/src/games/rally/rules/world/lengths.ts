// How long a game lasts. The lobby reads these, so they stand apart from the rest of the tuning.

export const LAPS = 3;
export const COUNT_IN = 3000; // ms

export const TIME_LIMITS = {
  /** For a person, from GO: over three times what a novice takes. */
  race: 360_000, // ms
  /** For a person, from another's finish. It replaces the first. */
  straggler: 90_000, // ms
  /** For a rival, from GO. It leaves time for a whole race after a person's is up, and only makes the end certain. */
  rival: 540_000, // ms
  /** The grid waits this long for several people at one screen to be ready. */
  waiting: 60_000, // ms
  /** From the end of a heat to the next one's grid. */
  changeover: 3000, // ms
  /** A cup's standings wait this long before the next race begins by itself. */
  standings: 120_000, // ms
  /** In an online room, this long. */
  onlineStandings: 15_000, // ms
  /** And this long, while computers drive in every seat. */
  unattendedStandings: 5000, // ms
  /** Online, nobody can skip the rest of a race for a person who has been away for less. */
  comeBack: 15_000, // ms
};
