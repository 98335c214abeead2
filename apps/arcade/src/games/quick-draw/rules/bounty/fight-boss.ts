import { holsterAll, miss, reward, scoreReaction, settle, shotOf } from '../street/blows.ts';
import { figureAs, LANES, standingFigures } from '../street/street.ts';
import { BOSS, type Hunt } from './hunt.ts';

export function breakFree(hunt: Hunt, boss: number, at: number) {
  settle(hunt, boss, 'holstered');
  hunt.lastBlow = { at };
  hunt.events.push({ type: 'free', lane: hunt.Figure.lane[boss] });
}

/** Each hit sends the boss reeling into another lane, if one is empty. */
function stagger(hunt: Hunt, boss: number) {
  const taken = standingFigures(hunt).map((figure) => hunt.Figure.lane[figure]);
  const empty = LANES.filter((lane) => !taken.includes(lane));
  settle(hunt, boss, 'stunned');
  if (empty.length > 0) hunt.Figure.lane[boss] = hunt.random.pick(empty);
}

function hit(hunt: Hunt, boss: number, at: number) {
  const lane = hunt.Figure.lane[boss];
  const isFirst = hunt.Figure.stance[boss] === 'drawn';
  const scored = isFirst ? scoreReaction(hunt, boss, at) : { points: reward(hunt, BOSS.followUpPoints) };
  hunt.events.push({ type: 'hit', lane, role: 'boss', ...scored });
  if (!hunt.stuns.has(boss)) hunt.stuns.add(boss, { duration: BOSS.stun });
  if (--hunt.bossHealth === 0) {
    holsterAll(hunt);
    settle(hunt, boss, 'down');
    hunt.lastBlow = { at, fairLane: lane };
  } else if (hunt.stuns.hit(boss) === 'stunned') stagger(hunt, boss);
  else breakFree(hunt, boss, at);
}

/** Outdraw the boss, then follow up for as long as the stun lasts. */
export function fightBoss(hunt: Hunt) {
  const { lane, stance } = hunt.Figure;
  for (const { type, entity, age } of hunt.stuns.update(hunt.moved.settled)) {
    if (type === 'recovered' && stance[entity] === 'stunned') breakFree(hunt, entity, hunt.settled - age);
  }
  const [shot, boss] = [shotOf(hunt), figureAs(hunt, 'boss')];
  if (!shot || boss === undefined) return;
  const target = standingFigures(hunt).find((figure) => lane[figure] === shot.type);
  if (target === boss) hit(hunt, boss, shot.at);
  else if (target === undefined && stance[boss] === 'stunned') miss(hunt, shot.type);
}
