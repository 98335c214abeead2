// When the computer takes a person's seat, and gives it back. It is the same for predicted and refereed games.
import { HAND_OVER, LIMITS, type Absence, type RoomGame, type Seat, type SeatStatus } from '@sundown/arcade/headless';
import { SHOWN, type Command, type Simulation } from '@sundown/core';

/** Milliseconds without a byte from a page, after which nobody is taken to be looking at it. */
export const SILENCE = 1500;
/** Milliseconds for which an idle person is warned, at most. */
const WARNING = 5000;
/** A longer gap between frames is the server's own doing, and counts against nobody. */
const LONGEST_FRAME = 250;

interface Person extends SeatStatus {
  player: number;
  /** Milliseconds. Infinite from the loss of a page until one is heard. */
  silentFor: number;
  idleFor: number;
  /** They have pressed in their turn without moving. That shows them to be there only once the turn is over. */
  hasFidgeted?: boolean;
  /** How many more actions the log may get for this seat. */
  share: number;
  /** The latest value of each control that is held. */
  held: Map<number, number>;
  /** They retired while the computer had their seat, so the rules did not hear it. */
  retirement?: Command;
}

interface Setting {
  rules: RoomGame['room'];
  simulation: Simulation;
  seats: readonly Seat[];
  /** Logs a command of the server's own. */
  send(this: void, command: Command): void;
}

export function createStandIns({ rules, simulation, seats, send }: Setting) {
  // With more actions than this in all, nobody's replay would be checked unasked.
  const share = Math.floor(LIMITS.actionsUnasked / seats.filter(({ computer }) => !computer).length);
  /** Enough to give a seat back, and to take it for good. */
  const reserve = rules.held.length + (rules.retires === undefined ? 2 : 3);
  const bySeat = seats.map(({ computer }, player): Person | undefined =>
    computer ? undefined : { player, silentFor: Infinity, idleFor: 0, share, held: new Map() },
  );
  const people = bySeat.filter((person) => person !== undefined);
  const warning = Math.min(WARNING, rules.idleAfter / 2);
  let lastFrame: number | undefined;

  function absenceOf(person: Person): Absence | undefined {
    if (person.share <= reserve) return 'spent';
    if (person.silentFor > SILENCE) return 'away';
    return person.idleFor >= rules.idleAfter ? 'idle' : undefined;
  }

  function act(person: Person, type: number, value: number) {
    person.share--;
    send({ player: person.player, type, value });
  }

  /** True if its status has changed. */
  function watch(person: Person, elapsed: number): boolean {
    if (person.hasFidgeted && !rules.awaits(simulation, person.player))
      Object.assign(person, { idleFor: 0, hasFidgeted: false });
    const isAwaited = !person.absence && rules.awaits(simulation, person.player);
    person.silentFor += elapsed;
    if (isAwaited) person.idleFor += elapsed;
    const absence = absenceOf(person);
    const left = rules.idleAfter - person.idleFor;
    const idleIn = isAwaited && !absence && left <= warning ? Math.ceil(left / 1000) : undefined;
    if (absence === person.absence && idleIn === person.idleIn) return false;
    if (absence && !person.absence) act(person, HAND_OVER, 1);
    if (!absence && person.absence) {
      act(person, HAND_OVER, 0);
      for (const [type, value] of person.held) act(person, type, value);
      if (person.retirement) act(person, person.retirement.type, person.retirement.value);
      person.retirement = undefined;
    }
    Object.assign(person, { absence, idleIn });
    return true;
  }

  /** In a game of turns, presses that do nothing could otherwise keep the table waiting for ever. */
  function holdsUpTurn(command: Command): boolean {
    const { referee } = rules;
    if (!referee || referee.cues) return false;
    return rules.awaits(simulation, command.player) && !referee.takes(command, simulation);
  }

  function setSilence(players: readonly number[], silentFor: number) {
    for (const player of players) bySeat[player]!.silentFor = silentFor;
  }

  return {
    hear: (players: readonly number[]) => setSilence(players, 0),
    lose: (players: readonly number[]) => setSilence(players, Infinity),
    statuses: (): SeatStatus[] => bySeat.map((person) => person ?? {}),

    /** Whether a page's command may go into the log. It takes note of those that do. */
    admits(this: void, command: Command): boolean {
      const { player, type, value } = command;
      const person = bySeat[player]!;
      if (person.share <= reserve || !rules.allows(command, simulation)) return false;
      const isHeld = rules.held.includes(type);
      person.share--;
      if (isHeld) person.held.set(type, value);
      if (person.absence && type === rules.retires) person.retirement = command;
      // A page lets go of controls by itself, and says what it has drawn.
      if (isHeld ? value === 0 : type === SHOWN) return true;
      if (holdsUpTurn(command)) person.hasFidgeted = true;
      else person.idleFor = 0;
      return true;
    },

    /** Call it just before the game's steps, so that no command comes between. True if a status has changed. */
    frame(now: number): boolean {
      const elapsed = Math.min(now - (lastFrame ?? now), LONGEST_FRAME);
      lastFrame = now;
      return people.filter((person) => watch(person, elapsed)).length > 0;
    },
  };
}
