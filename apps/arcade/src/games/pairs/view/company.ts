import { Group, type Material } from 'three';
import type { Screen, ViewSetup } from '../../presentation.ts';
import { leanOf } from '../layout/framing.ts';
import { homeOf, type Grid } from '../layout/grid.ts';
import { tablePlanFor } from '../layout/table-plan.ts';
import { leadersOf } from '../rules/result.ts';
import { pickedCard, turnOf, type Table } from '../rules/table.ts';
import { createBackWall } from '../scene/back-wall.ts';
import { createPlayers } from '../scene/players.ts';
import { createTurnLight } from '../scene/turn-light.ts';
import { reactionsAt } from './reactions.ts';

/** How far the wall stands behind the chairs, in metres for figures of size 1. */
const WALL_GAP = 1.7;

/** The place of the card that everyone is looking at. */
function watchedPlace(table: Table, pointedAt: number | undefined) {
  const card = table.state.lastMiss?.cards.findLast((missed) => table.showing.has(missed));
  const picked = pickedCard(table);
  if (card !== undefined) return table.Card.place[card];
  return pointedAt ?? (picked === undefined ? undefined : table.Card.place[picked]);
}

/** What Versus adds to the saloon: the players, the wall behind them and the light that shows whose turn it is. */
export function createCompany(setup: ViewSetup, material: Material) {
  const players = createPlayers(setup, material);
  const light = createTurnLight();
  const wall = createBackWall(material);
  const backdrop = new Group().add(wall);
  wall.position.z = -WALL_GAP;

  return {
    group: new Group().add(players.group, light.group, backdrop),

    arrange(grid: Grid) {
      const plan = tablePlanFor(grid);
      players.arrange(plan, leanOf(grid));
      light.arrange(grid);
      backdrop.position.z = -plan.felt.z - plan.rail;
      backdrop.rotation.x = -leanOf(grid);
      backdrop.scale.setScalar(plan.size);
    },

    update(table: Table, grid: Grid, screen: Screen, pointedAt: number | undefined, elapsed: number) {
      const { result } = table.state;
      const isWaiting = screen === 'setup';
      const everyone = [...setup.seats.keys()];
      const inPlay = result ? (result.closed ? [] : leadersOf(result)) : [turnOf(table)];
      const lit = isWaiting ? everyone : inPlay;
      const place = result || isWaiting ? undefined : watchedPlace(table, pointedAt);
      const home = place === undefined ? undefined : homeOf(grid, place);
      players.update(
        {
          reactions: isWaiting ? everyone.map(() => 'watch') : reactionsAt(table),
          lit,
          gaze: home && { x: home.x * grid.scale, z: home.z * grid.scale },
        },
        elapsed,
      );
      const isOneLit = !isWaiting && lit.length === 1;
      light.update(isOneLit ? { seat: lit[0], chair: players.group.children[lit[0]] } : undefined, !result, elapsed);
    },
  };
}
