import { entitiesWith } from '@sundown/core';
import { hasComponent, removeEntity } from 'bitecs';
import { GATLING, isLive, type Hunt } from '../bounty/hunt.ts';
import { ledgerOf } from '../street/street.ts';
import { closeBonusRound } from './close-bonus-round.ts';

function smashOldest(hunt: Hunt, lane: number, at: number) {
  const { since, slot } = hunt.Bottle;
  const [bottle] = entitiesWith(hunt.world, hunt.Bottle)
    .filter(
      (inAir) => hunt.Bottle.lane[inAir] === lane && since[inAir] <= at && at < since[inAir] + GATLING.bottleInAir,
    )
    .sort((first, second) => since[first] - since[second] || slot[first] - slot[second]);
  if (bottle === undefined) return;
  hunt.Gatling.bottles[hunt.gatling]++;
  const points = ledgerOf(hunt).add('bonus', GATLING.points);
  hunt.events.push({ type: 'smash', lane, points, slot: slot[bottle], age: at - since[bottle] });
  removeEntity(hunt.world, bottle);
}

/** A bullet that arrives breaks a bottle in its lane. The round ends when bottles or bullets have run out. */
export function smashBottles(hunt: Hunt) {
  if (!isLive(hunt, 'gatling') || hunt.stop.due.length === 0) return;
  const { world, Bullet, Bottle } = hunt;
  for (const { entity, age } of hunt.stop.due) {
    if (hasComponent(world, entity, Bullet)) smashOldest(hunt, Bullet.lane[entity], hunt.clock.now - age);
    if (hasComponent(world, entity, Bullet) || hasComponent(world, entity, Bottle)) removeEntity(world, entity);
  }
  // The ids are free again, and whatever takes them must not find these timers.
  hunt.stop.due = hunt.stop.due.filter(({ entity }) => entity === hunt.phaseTimer);

  const [bullets, bottles] = [entitiesWith(hunt.world, Bullet), entitiesWith(hunt.world, Bottle)];
  const isSpent = hunt.Gatling.ammunition[hunt.gatling] === 0 && bullets.length === 0;
  if (!isSpent && (hunt.Gatling.volleys[hunt.gatling] < GATLING.volleys || bottles.length > 0)) return;
  for (const entity of [...bullets, ...bottles]) removeEntity(world, entity);
  closeBonusRound(hunt, hunt.Gatling.bottles[hunt.gatling] >= GATLING.bottlesToWin, hunt.clock.now);
}
