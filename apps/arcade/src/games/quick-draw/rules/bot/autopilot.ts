import { SHOWN } from '@sundown/core';
import { isPersonsSeat } from '../../../common/seating.ts';
import { STEP } from '../../../contract.ts';
import { reportingSeats } from '../cues/cue.ts';
import type { Duel } from '../duel/duel.ts';
import { createBot, reactionOf, takePlans, tap, watch, type Skill, type StreetMode } from './bot.ts';

/** Plays every person's seat from outside the rules, screen and all, for attract mode and tests. */
export function createAutopilot({ state }: { state: StreetMode | Duel }, seed: number, skill: Skill) {
  const bot = createBot(seed, skill);
  const people = [...state.seats.keys()].filter((seat) => isPersonsSeat(state.seats, seat));
  const reporters = reportingSeats(state, people);
  return (time: number) => {
    const now = time - STEP;
    for (const event of state.events) {
      if (event.type === 'cue') {
        for (const player of reporters) bot.plans.push({ at: now, player, type: SHOWN, value: event.id });
      }
      if (state.mode !== 'duel') watch(bot, state, event, now);
      else if (event.type === 'signal') for (const seat of people) tap(bot, now + reactionOf(bot), 0, seat);
    }
    const plans = takePlans(bot, time);
    return people.length > 0 ? plans : [];
  };
}
