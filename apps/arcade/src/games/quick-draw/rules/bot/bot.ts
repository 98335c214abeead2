// A computer player for the street. It knows only what a step showed, and is never fooled by it.
import { createRandom, entitiesWith, type Action, type Random } from '@sundown/core';
import { FULL_PRESS } from '../../../contract.ts';
import type { QuickDrawEvent } from '../base/events.ts';
import { GUNMEN } from '../base/roles.ts';
import { SAFE, type Hunt } from '../bounty/hunt.ts';
import { figureAs, LANES, type Street } from '../street/street.ts';

export interface Skill {
  /** Milliseconds, and the share by which each reaction may differ from that. */
  reaction: number;
  variation: number;
  /** How often it presses the wrong lane's key. It notices, and tries again one reaction later. In a duel, how often a false call fools it. */
  slips: number;
}

export type Planned = Omit<Action, 'step'>;

/** Plain data, for a game's state. */
export interface Bot {
  skill: Skill;
  random: Random;
  plans: Planned[];
}

export type StreetMode = (Street & { mode: 'classic' }) | Hunt;

/** How long a tap keeps a key down. */
const TAP = 90;

export const createBot = (seed: number, skill: Skill): Bot => ({
  skill: { ...skill },
  // The stream's name decides what each seed's attract mode plays, so it stays.
  random: createRandom(seed, 'gunhand'),
  plans: [],
});

export function reactionOf({ skill, random }: Bot): number {
  return Math.round(skill.reaction * random.between(1 - skill.variation, 1 + skill.variation));
}

function plan(bot: Bot, at: number, lane: number, value: number, player = 0) {
  bot.plans.push({ at, player, type: lane, value });
}

export function tap(bot: Bot, at: number, lane: number, player = 0) {
  plan(bot, at, lane, FULL_PRESS, player);
  plan(bot, at + TAP, lane, 0, player);
}

/** Returns when the right key is pressed. */
function aim(bot: Bot, now: number, lane: number): number {
  const at = now + reactionOf(bot);
  if (!bot.random.chance(bot.skill.slips)) return at;
  tap(bot, at, bot.random.pick(LANES.filter((other) => other !== lane)));
  return at + reactionOf(bot);
}

export const shoot = (bot: Bot, now: number, lane: number) => tap(bot, aim(bot, now, lane), lane);
export const holdFire = (bot: Bot, now: number, lane: number) => plan(bot, aim(bot, now, lane), lane, FULL_PRESS);
export const holdDial = (bot: Bot, now: number) => plan(bot, now + reactionOf(bot), SAFE.lane, FULL_PRESS);

function watchWave(bot: Bot, street: Street, event: QuickDrawEvent, now: number) {
  const isGunman = event.type === 'draw' && GUNMEN.includes(event.role);
  if (isGunman || event.type === 'lob') shoot(bot, now, event.lane);
  const boss = event.type === 'hit' && event.role === 'boss' ? figureAs(street, 'boss') : undefined;
  if (boss !== undefined && street.Figure.stance[boss] === 'stunned') shoot(bot, now, street.Figure.lane[boss]);
  if (event.type === 'end') for (const lane of LANES) plan(bot, now + 2 * bot.skill.reaction, lane, 0);
}

function watchBottles(bot: Bot, { world, Bottle }: Hunt, event: QuickDrawEvent, now: number) {
  if (event.type === 'toss') holdFire(bot, now, event.lane);
  if (event.type !== 'smash') return;
  const isClear = entitiesWith(world, Bottle).every((bottle) => Bottle.lane[bottle] !== event.lane);
  if (isClear) plan(bot, now + reactionOf(bot), event.lane, 0);
}

function watchSafe(bot: Bot, hunt: Hunt, event: QuickDrawEvent, now: number) {
  if (event.type === 'start' || event.type === 'doze') holdDial(bot, now);
  if (event.type === 'draw') {
    bot.plans = bot.plans.filter(({ type }) => type < 0);
    plan(bot, now + reactionOf(bot), SAFE.lane, 0);
  }
  if (event.type === 'tumbler' && hunt.Figure.stance[figureAs(hunt, 'guard')!] === 'waiting') {
    const at = now + reactionOf(bot);
    plan(bot, at, SAFE.lane, 0);
    plan(bot, at + TAP, SAFE.lane, FULL_PRESS);
  }
}

/** Plans the answer to an event that was seen at `now`. */
export function watch(bot: Bot, street: StreetMode, event: QuickDrawEvent, now: number) {
  watchWave(bot, street, event, now);
  if (street.mode !== 'bounty') return;
  watchBottles(bot, street, event, now);
  if (street.flow.round.kind === 'safe') watchSafe(bot, street, event, now);
}

/** Takes out the plans for the step that ends at `time`. */
export function takePlans(bot: Bot, time: number): Planned[] {
  const due = bot.plans.filter(({ at }) => at < time).sort((first, second) => first.at - second.at);
  if (due.length > 0) bot.plans = bot.plans.filter(({ at }) => at >= time);
  return due;
}
