import { addComponent } from 'bitecs';
import { holsterAll, miss, reward, scoreReaction, setStance, shotOf } from '../street/shots.ts';
import { figureAs, LANES, standingFigures } from '../street/street.ts';
import { BOSS, bossOf, type Hunt } from './hunt.ts';

/** Gives the boss the poster's health on first coming on. */
export function introduceBoss(hunt: Hunt) {
  const boss = hunt.flow.round.kind === 'boss' && bossOf(hunt) === undefined ? figureAs(hunt, 'boss') : undefined;
  if (boss === undefined) return;
  addComponent(hunt.world, boss, hunt.Boss);
  hunt.Boss.health[boss] = hunt.poster.health;
}

export function breakFree(hunt: Hunt, boss: number, at: number) {
  setStance(hunt, boss, 'holstered');
  hunt.flow.lastShot = { at };
  hunt.events.push({ type: 'free', lane: hunt.Figure.lane[boss] });
}

/** Each hit sends the boss reeling into another lane, if one is empty. */
function stagger(hunt: Hunt, boss: number) {
  const taken = standingFigures(hunt).map((figure) => hunt.Figure.lane[figure]);
  const empty = LANES.filter((lane) => !taken.includes(lane));
  setStance(hunt, boss, 'stunned');
  if (empty.length > 0) hunt.Figure.lane[boss] = hunt.random.pick(empty);
}

function hit(hunt: Hunt, boss: number, at: number) {
  const lane = hunt.Figure.lane[boss];
  const isFirst = hunt.Figure.stance[boss] === 'drawn';
  const scored = isFirst ? scoreReaction(hunt, boss, at) : { points: reward(hunt, BOSS.followUpPoints) };
  hunt.events.push({ type: 'hit', lane, role: 'boss', ...scored });
  if (!hunt.stuns.has(boss)) hunt.stuns.add(boss, { duration: BOSS.stun });
  if (--hunt.Boss.health[boss] === 0) {
    holsterAll(hunt);
    setStance(hunt, boss, 'down');
    hunt.flow.lastShot = { at, fairLane: lane };
  } else if (hunt.stuns.hit(boss) === 'stunned') stagger(hunt, boss);
  else breakFree(hunt, boss, at);
}

/** Outdraw the boss, then follow up for as long as the stun lasts. */
export function fightBoss(hunt: Hunt) {
  const { lane, stance } = hunt.Figure;
  for (const { type, entity, age } of hunt.stuns.update(hunt.stop.settling)) {
    if (type === 'recovered' && stance[entity] === 'stunned') breakFree(hunt, entity, hunt.clock.settled - age);
  }
  const shot = shotOf(hunt);
  const boss = shot && bossOf(hunt);
  if (!shot || boss === undefined) return;
  const target = standingFigures(hunt).find((figure) => lane[figure] === shot.type);
  if (target === boss) hit(hunt, boss, shot.at);
  else if (target === undefined && stance[boss] === 'stunned') miss(hunt, shot.type);
}
