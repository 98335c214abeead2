import { createSnapshots, type Action, type Command, type Simulation, type SnapshotOptions } from '@sundown/core';
import type { World } from 'bitecs';
import { STEP, type Setup } from '../contract.ts';
import { admit, createSeating } from './seating.ts';

export interface GameParts<Event, Result> extends Pick<SnapshotOptions, 'components' | 'state'> {
  world: World;
  /** Gets only the actions that their seats may send, and then those of `computer`. */
  step(actions: readonly Action[], time: number): readonly Event[];
  result(this: void): Result | undefined;
  /** What a computer presses in the step that ends at `time`. A game whose systems play for it needs none. */
  computer?(seat: number, time: number): readonly Omit<Command, 'player'>[];
}

/** Gives a game's rules their seats and snapshots. All that a step reads or writes must be in `world` or `state`. */
export function createSimulation<Event, Result>(setup: Setup, parts: GameParts<Event, Result>) {
  const { options, seats, rulesVersion } = setup;
  const { world, components, state = {}, result } = parts;
  const seating = createSeating(seats);
  const sortedOptions = Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1));
  // Bytes of another setup would fit the same components, and mean something else. The seed is left out: it may be secret.
  const name = JSON.stringify([rulesVersion, sortedOptions, seats.map(({ character }) => character)]);

  function computersActions(time: number): Action[] {
    const moment = { step: time / STEP - 1, at: time - STEP };
    return seats.flatMap((_, player) =>
      seating.isComputer[player]
        ? parts.computer!(player, time).map((command) => ({ ...command, ...moment, player }))
        : [],
    );
  }

  return {
    seating,
    result,
    snapshots: createSnapshots(world, { components, state: { seating, state }, name }),
    step(actions: readonly Action[], time: number) {
      const admitted = actions.length > 0 ? actions.filter((action) => admit(seats, seating, action)) : actions;
      return parts.step(parts.computer ? [...admitted, ...computersActions(time)] : admitted, time);
    },
  } satisfies Simulation<Event, Result> & Record<string, unknown>;
}
