import { entitiesWith, PAUSE, type Action } from '@sundown/core';
import { levelIn } from '../../../common/seating.ts';
import { HAND_OVER, STEP, type Level } from '../../../contract.ts';
import { isComputer, type Step } from '../base/base.ts';
import { GUNMEN } from '../base/roles.ts';
import { stickOf } from '../bounty/sticks.ts';
import { standingFigures } from '../street/street.ts';
import {
  createBot,
  holdDial,
  holdFire,
  shoot,
  takePlans,
  watch,
  type Bot,
  type Skill,
  type StreetMode,
} from './bot.ts';

const SKILLS: Record<Level, Skill> = {
  easy: { reaction: 520, variation: 0.2, slips: 0.05 },
  normal: { reaction: 375, variation: 0.15, slips: 0.03 },
  hard: { reaction: 260, variation: 0.15, slips: 0.01 },
};

/** Drops the old plans, and answers what is on the screen already. */
function catchUp(bot: Bot, street: StreetMode, now: number) {
  const hunt = street.mode === 'bounty' ? street : undefined;
  bot.plans = [];
  for (const figure of standingFigures(street)) {
    const [role, stance] = [street.Figure.role[figure], street.Figure.stance[figure]];
    const stick = hunt && stickOf(hunt, figure);
    const isLobbed = stick !== undefined && hunt?.Stick.place[stick] === 'lobbed';
    if (isLobbed || (GUNMEN.includes(role) && stance !== 'waiting')) shoot(bot, now, street.Figure.lane[figure]);
    if (role === 'guard' && stance === 'waiting') holdDial(bot, now);
  }
  const bottle = hunt && entitiesWith(hunt.world, hunt.Bottle).at(0);
  if (hunt && bottle !== undefined) holdFire(bot, now, hunt.Bottle.lane[bottle]);
}

/** Plays the street's seat from inside the rules, for as long as the computer has it. */
export function standInFor(street: StreetMode, seed: number) {
  const bot = createBot(seed, SKILLS[levelIn(street.seats[0])]);
  const isPlaying = () => isComputer(street, street.player);

  function withPresses(actions: readonly Action[], time: number): Action[] {
    const presses = takePlans(bot, time).map((press) => ({ ...press, step: time / STEP - 1 }));
    return [...actions, ...presses].sort((first, second) => first.at - second.at);
  }

  const around =
    (step: Step): Step =>
    (actions, time) => {
      // Both let go of every key, and a pause takes the draws back.
      const isInterrupted = actions.some(({ type }) => type === PAUSE || type === HAND_OVER);
      step(isPlaying() && !isInterrupted ? withPresses(actions, time) : actions, time);
      if (!isPlaying()) return;
      if (isInterrupted) catchUp(bot, street, time);
      else for (const event of street.events) watch(bot, street, event, time);
    };
  return { records: { bot }, around };
}
