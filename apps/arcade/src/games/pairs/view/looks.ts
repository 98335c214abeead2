import { entitiesWith } from '@sundown/core';
import { CARD } from '../../../art/cards/cards.ts';
import type { Grid } from '../layout/grid.ts';
import { pileSpot, tablePlanFor } from '../layout/table-plan.ts';
import { stateOf } from '../rules/readouts.ts';
import { cardsOn, type Table } from '../rules/table.ts';
import type { CardLook } from '../scene/card-meshes.ts';

/** How each card is to be shown, by place. In Versus a won card has a spot in its winner's pile. */
export function looksOf(table: Table, grid: Grid): CardLook[] {
  const { Card, Matched } = table;
  const plan = grid.seats > 0 ? tablePlanFor(grid) : undefined;
  const won = entitiesWith(table.world, Matched).toSorted((one, other) => Matched.order[one] - Matched.order[other]);

  function pileOf(card: number) {
    if (!plan || !won.includes(card)) return undefined;
    const own = won.filter((other) => Matched.seat[other] === Matched.seat[card]);
    const level = own.indexOf(card);
    const { x, z } = pileSpot(plan, Matched.seat[card], Math.floor(level / 2), own.length / 2);
    // The cards are drawn at the grid's scale.
    const scale = plan.pileScale / grid.scale;
    return { x: x / grid.scale, y: 0.2 * level * CARD.thickness * scale, z: z / grid.scale, scale };
  }

  return cardsOn(table).map((card) => ({ state: stateOf(table, card), face: Card.face[card], pile: pileOf(card) }));
}
