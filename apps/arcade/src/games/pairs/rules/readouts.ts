import { hasComponent } from 'bitecs';
import { PEEK } from './tuning.ts';
import type { InSight } from './memory.ts';
import { cardsOn, pickedCard, type Table } from './table.ts';

export type CardState = 'down' | 'picked' | 'missed' | 'glimpsed' | 'matched';

export function stateOf({ world, Matched, Picked, Glimpsed, Missed }: Table, card: number): CardState {
  if (hasComponent(world, card, Matched)) return 'matched';
  if (hasComponent(world, card, Picked)) return 'picked';
  if (hasComponent(world, card, Glimpsed)) return 'glimpsed';
  return hasComponent(world, card, Missed) ? 'missed' : 'down';
}

export function inSight(table: Table): InSight {
  const picked = pickedCard(table);
  return {
    choices: cardsOn(table).flatMap((card, place) =>
      card === picked || stateOf(table, card) === 'matched' ? [] : place,
    ),
    picked: picked === undefined ? undefined : table.Card.face[picked],
  };
}

/** What the timer shows, in milliseconds. */
export function timePlayed({ state: { result, now, firstFlipAt = now } }: Table): number {
  return result?.time ?? now - firstFlipAt;
}

/** The peek's ring from 0 to 1, as a press at this instant would find it. */
export function peekFill(table: Table): number {
  const { Cooldown } = table.peeks;
  const seat = table.state.toMove;
  if (!table.peeks.has(seat)) return 0;
  return Math.min(
    Cooldown.fill[seat] + ((table.state.now - table.state.settled) * Cooldown.speed[seat]) / PEEK.chargeMs,
    1,
  );
}
