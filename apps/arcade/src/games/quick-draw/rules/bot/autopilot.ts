import { SHOWN } from '@sundown/core';
import { isPersonsSeat } from '../../../common/seating.ts';
import { STEP } from '../../../contract.ts';
import type { QuickDrawEvent } from '../base/events.ts';
import { reportingSeats } from '../cues/cue.ts';
import type { Duel } from '../duel/duel.ts';
import { delayOf } from '../duel/tricks.ts';
import { createBot, reactionOf, takePlans, tap, watch, type Bot, type Skill, type StreetMode } from './bot.ts';

/** In a timing trick it fires between this long before the moment and this long after it, in milliseconds. */
const MISTIMING = { early: 40, late: 240 };

function watchDuel(bot: Bot, event: QuickDrawEvent, seat: number, now: number) {
  if (event.type !== 'signal' && event.type !== 'call') return;
  const delay = event.type === 'call' ? delayOf(event.trick) : 0;
  if (delay > 0) return tap(bot, now + delay + bot.random.int(-MISTIMING.early, MISTIMING.late), 0, seat);
  const fires = event.type === 'signal' || event.seats.includes(seat) || bot.random.chance(bot.skill.slips);
  if (fires) tap(bot, now + reactionOf(bot), 0, seat);
}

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
      else for (const seat of people) watchDuel(bot, event, seat, now);
    }
    const plans = takePlans(bot, time);
    return people.length > 0 ? plans : [];
  };
}
