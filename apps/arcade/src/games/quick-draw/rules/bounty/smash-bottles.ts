import { hasComponent, removeEntity } from 'bitecs';
import { entitiesWith } from '../showdown.ts';
import { closeBonusRound } from './close-bonus-round.ts';
import { GATLING, isLive, type Hunt } from './hunt.ts';

function smashOldest(hunt: Hunt, lane: number, at: number) {
  const { since, slot } = hunt.Bottle;
  const [bottle] = entitiesWith(hunt, hunt.Bottle)
    .filter(
      (inAir) => hunt.Bottle.lane[inAir] === lane && since[inAir] <= at && at < since[inAir] + GATLING.bottleInAir,
    )
    .sort((first, second) => since[first] - since[second] || slot[first] - slot[second]);
  if (bottle === undefined) return;
  hunt.bottles++;
  const points = hunt.ledger.add('bonus', GATLING.points);
  hunt.events.push({ type: 'smash', lane, points, slot: slot[bottle], age: at - since[bottle] });
  removeEntity(hunt.world, bottle);
}

/** A bullet that arrives breaks a bottle in its lane. The round ends when bottles or bullets have run out. */
export function smashBottles(hunt: Hunt) {
  if (!isLive(hunt, 'gatling') || hunt.due.length === 0) return;
  const { world, Bullet, Bottle } = hunt;
  for (const { entity, age } of hunt.due) {
    if (hasComponent(world, entity, Bullet)) smashOldest(hunt, Bullet.lane[entity], hunt.now - age);
    if (hasComponent(world, entity, Bullet) || hasComponent(world, entity, Bottle)) removeEntity(world, entity);
  }
  // The ids are free again, and whatever takes them must not find these timers.
  hunt.due = hunt.due.filter(({ entity }) => entity === hunt.director);

  const [bullets, bottles] = [entitiesWith(hunt, Bullet), entitiesWith(hunt, Bottle)];
  const isSpent = hunt.ammunition === 0 && bullets.length === 0;
  if (!isSpent && (hunt.volleys < GATLING.volleys || bottles.length > 0)) return;
  for (const entity of [...bullets, ...bottles]) removeEntity(world, entity);
  closeBonusRound(hunt, hunt.bottles >= GATLING.bottlesToWin, hunt.now);
}
