import { clamp, entitiesWith } from '@sundown/core';
import { t } from '../messages/play.ts';
import { BOSS, SAFE, STICK, type Hunt } from '../rules/bounty/hunt.ts';
import { stickOf } from '../rules/bounty/sticks.ts';
import type { Classic } from '../rules/start-classic.ts';
import { figureAs, figuresOf, LANES, standingFigures } from '../rules/street/street.ts';
import { roleName } from './words.ts';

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

/** The values of a lane's label. */
type Who = { role: string; lane: number };

function throwerLane(hunt: Hunt, who: Who, stick: number): Lane {
  const { now, settled } = hunt.clock;
  const place = hunt.Stick.place[stick];
  const label = t(`lane.${place}`, who);
  const left = clamp((hunt.fuses.Fuse.remaining[stick] - (now - settled)) / STICK.fromLob, 0, 1);
  if (place === 'lobbed') return { label, sign: 'act', isHot: true, hint: t('hint.catch'), left };
  return place === 'caught' ? { label, isHot: true, hint: t('hint.letGo'), left } : { label };
}

function figureLane(street: Classic | Hunt, figure: number): Lane {
  const { Figure, Cue } = street;
  const { now, settled } = street.clock;
  const [role, stance] = [Figure.role[figure], Figure.stance[figure]];
  const who = { role: roleName(role), lane: Figure.lane[figure] + 1 };
  if (role === 'guard') {
    const isLooking = stance === 'drawn' || stance === 'fired';
    return { label: t(`lane.${isLooking ? 'looking' : 'dozing'}`, who), sign: isLooking ? 'spare' : 'doze' };
  }
  const label = t(`lane.${stance === 'drawn' || stance === 'stunned' || stance === 'down' ? stance : 'waiting'}`, who);
  if (street.mode === 'bounty') {
    const stick = stickOf(street, figure);
    if (stick !== undefined) return throwerLane(street, who, stick);
    if (stance === 'stunned') {
      const left = clamp((street.stuns.Stun.remaining[figure] - (now - settled)) / BOSS.stun, 0, 1);
      return { label, isHot: true, hint: t('hint.again'), left };
    }
  }
  if (stance !== 'drawn') return { label };
  if (role === 'townsfolk') return { label: t('lane.handsUp', who), sign: 'spare' };
  const left = clamp(1 - (now - Cue.shownAt[figure]) / Cue.window[figure], 0, 1);
  return { label, sign: 'act', isTall: role === 'boss', isHot: true, left };
}

function safeLane(hunt: Hunt): Lane {
  const tumblers = { count: hunt.Safe.tumblers[hunt.safe], goal: SAFE.tumblers };
  const label = t('lane.safe', tumblers);
  const dial = hunt.holds.Hold.fill[hunt.safe];
  if (hunt.flow.phase !== 'live') return { label };
  if (hunt.Figure.stance[figureAs(hunt, 'guard')!] === 'drawn') return { label, hint: t('hint.letGo'), dial };
  if (dial === 1) return { label: t('lane.safe.again', tumblers), isHot: true, hint: t('hint.pressAgain'), dial };
  return { label, isHot: true, hint: t('hint.hold'), dial };
}

function emptyLane(street: Classic | Hunt, lane: number): Lane {
  if (street.mode === 'classic') return { label: t('lane.waiting', { role: roleName('bandit'), lane: lane + 1 }) };
  if (street.flow.round.kind === 'safe' && lane === SAFE.lane) return safeLane(street);
  const hasBottles = entitiesWith(street.world, street.Bottle).some((bottle) => street.Bottle.lane[bottle] === lane);
  return { label: t(hasBottles ? 'lane.bottles' : 'lane.empty', { lane: lane + 1 }), isHot: hasBottles };
}

export function lanesOf(street: Classic | Hunt): Lane[] {
  const figures = [...standingFigures(street), ...figuresOf(street)];
  return LANES.map((lane) => {
    const figure = figures.find((candidate) => street.Figure.lane[candidate] === lane);
    return figure === undefined ? emptyLane(street, lane) : figureLane(street, figure);
  });
}
