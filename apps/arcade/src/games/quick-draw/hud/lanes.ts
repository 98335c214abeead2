import { clamp } from '@sundown/core';
import { BOSS, SAFE, STICK, type Hunt } from '../rules/bounty/hunt.ts';
import { stickOf } from '../rules/bounty/sticks.ts';
import type { Classic } from '../rules/classic.ts';
import type { Role } from '../rules/roles.ts';
import { entitiesWith } from '../rules/showdown.ts';
import { LANES, standingFigures, type Stance } from '../rules/street/street.ts';

/** What a lane's button says and shows. */
export interface Lane {
  /** For a screen reader: `Bandit 1, drawn`. */
  label: string;
  /** `act` asks for a press, `spare` for none, and `doze` shows that nobody is looking. */
  sign?: 'act' | 'spare' | 'doze';
  /** A boss is taller, and so has the sign higher. */
  isTall?: boolean;
  /** Whether its key is the one to press. */
  isHot?: boolean;
  hint?: string;
  /** The share of the time that is left, for a ring round the key. */
  left?: number;
  /** How full the ring on the safe is. */
  dial?: number;
}

export const ROLE_NAMES: Record<Role, string> = {
  bandit: 'Bandit',
  feinter: 'Bandit',
  thrower: 'Thrower',
  boss: 'Boss',
  townsfolk: 'Townsfolk',
  guard: 'Guard',
};

const STANCE_NAMES: Record<Stance, string> = {
  arriving: 'waiting',
  waiting: 'waiting',
  holstered: 'waiting',
  fired: 'waiting',
  drawn: 'drawn',
  stunned: 'stunned',
  down: 'down',
};

function throwerLane(hunt: Hunt, name: string, stick: number): Lane {
  const place = hunt.Stick.place[stick];
  const left = clamp((hunt.fuses.Fuse.remaining[stick] - (hunt.now - hunt.settled)) / STICK.fromLob, 0, 1);
  if (place === 'lobbed') return { label: `${name}, lobbed`, sign: 'act', isHot: true, hint: 'Catch!', left };
  if (place === 'caught') return { label: `${name}, caught`, isHot: true, hint: 'Let go!', left };
  return { label: `${name}, ${place}` };
}

function figureLane(street: Classic | Hunt, figure: number): Lane {
  const { Figure, Cue, now } = street;
  const [role, stance] = [Figure.role[figure], Figure.stance[figure]];
  const name = `${ROLE_NAMES[role]} ${Figure.lane[figure] + 1}`;
  const label = `${name}, ${STANCE_NAMES[stance]}`;
  if (role === 'guard')
    return stance === 'drawn' || stance === 'fired'
      ? { label: `${name}, looking`, sign: 'spare' }
      : { label: `${name}, dozing`, sign: 'doze' };
  if (street.mode === 'bounty') {
    const stick = stickOf(street, figure);
    if (stick !== undefined) return throwerLane(street, name, stick);
    const stunLeft = street.stuns.Stun.remaining[figure] - (now - street.settled);
    if (stance === 'stunned') return { label, isHot: true, hint: 'Again!', left: clamp(stunLeft / BOSS.stun, 0, 1) };
  }
  if (stance !== 'drawn') return { label };
  if (role === 'townsfolk') return { label: `${name}, hands up`, sign: 'spare' };
  const left = clamp(1 - (now - Cue.shownAt[figure]) / Cue.window[figure], 0, 1);
  return { label, sign: 'act', isTall: role === 'boss', isHot: true, left };
}

function safeLane(hunt: Hunt): Lane {
  const label = `Safe 2, ${hunt.tumblers} of ${SAFE.tumblers} tumblers`;
  const dial = hunt.holds.Hold.fill[hunt.prop];
  if (hunt.phase !== 'live') return { label };
  if (hunt.Figure.stance[hunt.figures[0]] === 'drawn') return { label, hint: 'Let go!', dial };
  if (dial === 1) return { label: `${label}, press again`, isHot: true, hint: 'Press again', dial };
  return { label, isHot: true, hint: 'Hold', dial };
}

function emptyLane(street: Classic | Hunt, lane: number): Lane {
  if (street.mode === 'classic') return { label: `Bandit ${lane + 1}, waiting` };
  if (street.round.kind === 'safe' && lane === 1) return safeLane(street);
  const hasBottles = entitiesWith(street, street.Bottle).some((bottle) => street.Bottle.lane[bottle] === lane);
  return { label: `Lane ${lane + 1}, ${hasBottles ? 'bottles' : 'empty'}`, isHot: hasBottles };
}

export function lanesOf(street: Classic | Hunt): Lane[] {
  const figures = [...standingFigures(street), ...street.figures];
  return LANES.map((lane) => {
    const figure = figures.find((candidate) => street.Figure.lane[candidate] === lane);
    return figure === undefined ? emptyLane(street, lane) : figureLane(street, figure);
  });
}
