import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import { mix } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { forkSpot } from '../../../tracks/forks.ts';
import { KERB, locate } from '../../../tracks/locate.ts';
import type { Fork } from '../../../tracks/track.ts';
import type { Site } from '../site/site.ts';
import { floorOf } from './cliffs.ts';
import { beam, bent, boardColour } from './timber.ts';

const BOARD = 1.4; // m
const BOARDS_TO_A_BENT = 8;

function layLane({ track, theme, layersAt, isChasm }: Site, fork: Fork): void {
  const { start, end, length, halfWidth, risk, apart } = fork;
  const isOverDrop = risk === 'drop';
  /** Over the road's shoulder, but under the road itself. */
  function at(along: number, offset: number, rise = 0): Vector3 {
    const { x, y, z } = forkSpot(fork, along, offset);
    const here = locate(track, x, z, start.distance);
    const { halfWidth: road, wall } = sliceAt(track, here.distance);
    const isByRoad = here.fork === undefined && Math.abs(here.offset) < wall;
    const isOnRoad = isByRoad && Math.abs(here.offset) < road + KERB / 2;
    return new Vector3(x, (isByRoad ? here.height : y) + (isOnRoad ? -0.1 : 0.04) + rise, z);
  }
  const count = Math.round(length / BOARD);
  const columns = [
    -halfWidth - (isOverDrop ? 0 : 1.5),
    0.5 - halfWidth,
    0,
    halfWidth - 0.5,
    halfWidth + (isOverDrop ? 0 : 1.5),
  ];
  const rows = times(count + 1, (_, along) => columns.map((offset) => at(along * length, offset)));
  times(count, (row) => {
    const { large } = layersAt(2 * row < count ? start.distance : end.distance);
    const along = (row * length) / count;
    const paving = isOverDrop ? boardColour() : mix(...theme.road, row % 4 < 2 ? 0.27 : 0.33);
    const isStriped = isOverDrop && along > apart.from - 4 && along < apart.to + 4;
    const edge = isStriped ? (row % 2 ? PALETTE.gold : PALETTE.ink) : paving;
    [edge, paving, paving, edge].forEach((colour, column) => {
      const corners = [rows[row][column], rows[row][column + 1], rows[row + 1][column + 1], rows[row + 1][column]];
      large.quad(colour, corners, { glow: colour === paving ? 0 : 0.7 });
    });
    const { x, z } = rows[row][2];
    if (!isOverDrop || row % BOARDS_TO_A_BENT || !isChasm(x, z)) return;
    const tops = (from: number) => mirror((side) => at(from, side * (halfWidth - 0.4), -0.55));
    bent(large, tops(along), floorOf(track) - 1);
    mirror((_, index) =>
      beam(large, tops(along - 4 * BOARD)[index], tops(along + 4 * BOARD)[index], 0.45, PALETTE.woodDark),
    );
  });
}

/** The forks that are paved: a mine road, or a way of boards on trestles. */
export function layLanes(site: Site): void {
  for (const fork of site.track.forks) if (fork.risk !== 'sand') layLane(site, fork);
}
