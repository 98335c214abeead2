import type { Rect } from '../../../stage/viewport.ts';
import type { PairsPlay } from './display.ts';
import { chooseGrid, type Grid } from '../layout/grid.ts';

/** Degrees by which the device is turned anticlockwise. Safari before 16.4 doesn't say. */
const deviceAngle = () => (screen.orientation as ScreenOrientation | undefined)?.angle ?? 0;

/** Chooses one play's grids. From the first flip on, the cards keep the neighbours that they had then. */
export function createArrangement({ simulation: { table }, watching }: PairsPlay, seats: number) {
  let learnt = watching || table.state.firstFlipAt === undefined ? undefined : table.state.columns;
  let latest: Grid | undefined;
  let unturnedAngle = 0;

  return (area: Rect, rem: number): Grid => {
    if (table.state.firstFlipAt !== undefined) learnt ??= latest?.columns;
    // Against the device's own turn, so that each card stays under the same finger.
    const turn = (deviceAngle() - unturnedAngle + 360) % 360 === 270 ? 1 : -1;
    latest = chooseGrid({ cards: 2 * table.pairs, seats }, area, rem, learnt, turn);
    if (latest.turn === 0) unturnedAngle = deviceAngle();
    return latest;
  };
}
