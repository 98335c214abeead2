import { createRandom, SHOWN, type Action, type Command } from '@sundown/core';
import { FULL_PRESS, STEP } from '../../contract.ts';
import type { ShowdownEvent } from './events.ts';
import type { QuickDraw } from './modes.ts';
import { GUNMEN } from './roles.ts';
import { entitiesWith } from './showdown.ts';
import { figureAs, LANES } from './street/street.ts';

export interface Skill {
  /** Milliseconds, and the share by which each reaction may differ from that. */
  reaction: number;
  variation: number;
  /** How often it presses the wrong lane's key. It notices, and tries again one reaction later. */
  slips: number;
}

type Planned = Command & Pick<Action, 'at'>;

/** How long a tap keeps a key down. */
const TAP = 90;

/** A computer player for attract mode and tests. It knows only what the last step showed, and is never fooled by it. */
export function createGunhand({ state }: QuickDraw, seed: number, skill: Skill): (time: number) => Planned[] {
  const random = createRandom(seed, 'gunhand');
  let plans: Planned[] = [];
  let now = 0;

  const react = () => Math.round(skill.reaction * random.between(1 - skill.variation, 1 + skill.variation));
  const plan = (at: number, type: number, value: number, player = 0) => plans.push({ at, player, type, value });

  function tap(at: number, lane: number, player = 0) {
    plan(at, lane, FULL_PRESS, player);
    plan(at + TAP, lane, 0, player);
  }

  /** Returns when the right key is pressed. */
  function aim(lane: number): number {
    const at = now + react();
    if (!random.chance(skill.slips)) return at;
    tap(at, random.pick(LANES.filter((other) => other !== lane)));
    return at + react();
  }

  function watchDuel(event: ShowdownEvent, people: number) {
    if (event.type === 'signal') for (let seat = 0; seat < people; seat++) tap(now + react(), 0, seat);
  }

  function watchStreet(event: ShowdownEvent) {
    if (state.mode === 'duel') return;
    const isGunman = event.type === 'draw' && GUNMEN.includes(event.role);
    if (isGunman || event.type === 'lob') tap(aim(event.lane), event.lane);
    const boss = figureAs(state, 'boss');
    if (event.type === 'hit' && boss !== undefined && state.Figure.stance[boss] === 'stunned') {
      if (event.role === 'boss') tap(aim(state.Figure.lane[boss]), state.Figure.lane[boss]);
    }
    if (event.type === 'end') for (const lane of LANES) plan(now + 2 * skill.reaction, lane, 0);
  }

  function watchBonus(event: ShowdownEvent) {
    if (state.mode !== 'bounty') return;
    if (event.type === 'toss') plan(aim(event.lane), event.lane, FULL_PRESS);
    if (event.type === 'smash') {
      const isClear = entitiesWith(state, state.Bottle).every((bottle) => state.Bottle.lane[bottle] !== event.lane);
      if (isClear) plan(now + react(), event.lane, 0);
    }
    if (state.round.kind !== 'safe') return;
    if (event.type === 'start' || event.type === 'doze') plan(now + react(), 1, FULL_PRESS);
    if (event.type === 'draw') {
      plans = plans.filter(({ type }) => type === SHOWN);
      plan(now + react(), 1, 0);
    }
    if (event.type === 'tumbler' && state.Figure.stance[figureAs(state, 'guard')!] === 'waiting') {
      const at = now + react();
      plan(at, 1, 0);
      plan(at + TAP, 1, FULL_PRESS);
    }
  }

  return (time) => {
    now = time - STEP;
    for (const event of state.events) {
      if (event.type === 'cue') plan(now, SHOWN, event.id);
      if (state.mode === 'duel') watchDuel(event, state.people);
      watchStreet(event);
      watchBonus(event);
    }
    const due = plans.filter(({ at }) => at < time).sort((first, second) => first.at - second.at);
    if (due.length > 0) plans = plans.filter(({ at }) => at >= time);
    return due;
  };
}
