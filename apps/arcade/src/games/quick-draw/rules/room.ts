import { createRandom, entitiesWith, SHOWN } from '@sundown/core';
import { getAllEntities, hasComponent, removeComponent } from 'bitecs';
import { FULL_PRESS } from '../../contract.ts';
import type { RefereeRules } from '../../referee-rules.ts';
import type { RoomRules } from '../../room-rules.ts';
import { isComputer, playersOf } from './base/base.ts';
import { unshownCues } from './cues/cue.ts';
import { hasPressed } from './duel/duel.ts';
import { isTimingTrick } from './duel/tricks.ts';
import type { QuickDraw } from './modes.ts';
import { LANES } from './street/street.ts';

const BLANK_STREAM = createRandom(0).save();

/** Whether a person in this seat has a shot to take. A duel still notes the losers' times once it is decided. */
function mayFire({ state }: QuickDraw, seat: number): boolean {
  const player = playersOf(state)[seat];
  const { phase } = state.flow;
  if (isComputer(state, player)) return false;
  if (state.mode !== 'duel') return phase === 'live';
  return (phase === 'live' || phase === 'decided') && !hasPressed(state, player);
}

const referee: RefereeRules<QuickDraw> = {
  // Without timers and deadlines nothing happens by itself: no draw, no computer's shot and no verdict.
  hide({ state, bot }) {
    for (const entity of getAllEntities(state.world)) {
      state.timers.remove(entity);
      state.deadlines.remove(entity);
      if (state.mode === 'duel') removeComponent(state.world, entity, state.Aiming);
    }
    state.random.restore(BLANK_STREAM);
    bot?.random.restore(BLANK_STREAM);
    bot?.plans.splice(0);
  },
  takes: ({ player, type, value }, game) =>
    type === SHOWN ? unshownCues(game.state, player).includes(value) : mayFire(game, player),
  isOnTheClock: mayFire,
  isNews: () => true,
  cues: {
    unshown: ({ state }, seat) => unshownCues(state, seat),
    isTiming({ state }, seat) {
      const { world, Cue } = state;
      if (state.mode !== 'duel') return entitiesWith(world, Cue).length > 0;
      const duellist = playersOf(state)[seat];
      // A coin flies on after the shot.
      return hasComponent(world, duellist, Cue) && (!hasPressed(state, duellist) || isTimingTrick(state.flow.trick));
    },
  },
};

export const roomRules: RoomRules<QuickDraw> = {
  offers: { mode: ['duel', 'tricks'] },
  allows: ({ type, value }, { state }) =>
    type === SHOWN || (value === FULL_PRESS && type >= 0 && type < (state.mode === 'duel' ? 1 : LANES.length)),
  awaits: mayFire,
  // Several rounds. Even the longest roll call ends before the warning begins.
  idleAfter: 22_000,
  held: [],
  referee,
};
