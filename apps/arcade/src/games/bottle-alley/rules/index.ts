import { partyNight } from '../../common/party/night.ts';
import { auditSuspects, type PartyOptions } from '../../common/party/party.ts';
import { STEP, type Rules } from '../../contract.ts';
import { createComputer } from './computer.ts';
import { pressesOf, startBottleAlley, type BottleAlley } from './simulation.ts';
import { ROUNDS, SKILLS } from './tuning.ts';

export const rules: Rules<PartyOptions, BottleAlley> = {
  start: startBottleAlley,
  night: partyNight(50, ['gold', 'shots', 'kegs']),
  autopilot({ gallery, seats, seating }, seed) {
    const pilots = seats.map((_, seat) => createComputer(SKILLS.hard, seed, seat));
    return (time) =>
      pilots
        .filter(({ seat }) => !seating.isComputer[seat])
        .flatMap((pilot) =>
          pressesOf(gallery, pilot).map((press) => ({ ...press, player: pilot.seat, at: time - STEP })),
        );
  },
  audit: ({ gallery }, seat) => auditSuspects(gallery.state.suspects, seat),
  progress: ({ gallery }) => ({ id: 'progress', values: { round: gallery.state.round.index + 1, of: ROUNDS.length } }),
};
