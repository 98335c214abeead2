import { withRules } from '../../game.ts';
import { bottleAlley as entry } from '../index.ts';
import { createComputer, wantsToFire } from '../rules/computer.ts';

export const bottleAlley = await withRules(entry);

/** A test player. It sees a target only once it is tossed, and differs from another only in its reaction time. */
export const reactingIn =
  (reaction) =>
  ({ simulation, seat, random }) => {
    const computer = createComputer({ reaction, error: 220, slips: 0.08 }, random.int(0, 1e9), seat);
    return () => wantsToFire(simulation.gallery, computer);
  };
