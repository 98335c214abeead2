import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { random } from '../../../../../art/mesh/random.ts';
import { mesa } from '../../../../../art/scenery/landscape.ts';
import { runsOf, sliceAt, spotAt } from '../../../tracks/course.ts';
import { forkSpot } from '../../../tracks/forks.ts';
import type { Flat } from '../../../tracks/geometry.ts';
import { KERB } from '../../../tracks/locate.ts';
import type { Span } from '../../../tracks/plan.ts';
import type { Fork, Slice, Spot, Track } from '../../../tracks/track.ts';
import { bedPoint, covers, gapTo, isOpen, type Plot, roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { type Cutter, noise } from '../site/terrain.ts';
import { paint, rectangle } from '../trackside/markings.ts';
import { VERGE } from '../trackside/road.ts';
import { cliff, floorOf, type Rim } from './cliffs.ts';
import { WATER } from './patches.ts';

/* Metres. */
/** How far a chasm runs out from a gorge's road, a ledge's wall and a fork's lane. */
const REACH = { gorge: 95, ledge: 62, fork: 30 };
/** The land is cut back this far from a gorge's rims, so that no gorge slips between the lines of its grid. */
const CUT_BACK = 5;
/** The land that stays round a fenced road, and round anything else. */
const KEPT = { road: VERGE.width + 1, other: 6 };
/** A road's own cliffs run on this far under it, to meet the land's. */
const OVERLAP = 12;
const BRINK = 9;
const SPIRE_SPACING = 34;
const SQUARE = 40;

type Area = (x: number, z: number) => boolean;

const aheadOf = ({ x, z, heading }: Spot, at: Flat) => (x - at.x) * Math.sin(heading) + (z - at.z) * Math.cos(heading);
const rightOf = ({ x, z, heading }: Spot, at: Flat) => (at.x - x) * Math.cos(heading) - (at.z - z) * Math.sin(heading);

/** A canyon across the road, which winds and widens as it goes. */
function gorgeArea(track: Track, { from, to }: Span): Area {
  const middle = spotAt(track, (from + to) / 2);
  const { wall } = sliceAt(track, from);
  return (x, z) => {
    const aside = rightOf(middle, { x, z });
    const beyond = Math.max(0, Math.abs(aside) - wall - KEPT.road);
    const wander = Math.sin(beyond / 30) * beyond * 0.18 * Math.sign(aside);
    const halfWidth = (to - from) / 2 + CUT_BACK + Math.min(14, beyond * 0.2);
    return beyond < REACH.gorge && Math.abs(aheadOf(middle, { x, z }) - wander) < halfWidth;
  };
}

/** Files each plot under every square that it touches, since the whole land is tested. */
function discs(plots: readonly Plot[]): Area {
  const squareOf = (metres: number) => Math.floor(metres / SQUARE);
  const keyOf = (column: number, row: number) => column * 1000 + row;
  const squares = new Map<number, Plot[]>();
  for (const { x, y, z, radius } of plots) {
    for (let column = squareOf(x - radius); column <= squareOf(x + radius); column++) {
      for (let row = squareOf(z - radius); row <= squareOf(z + radius); row++) {
        const key = keyOf(column, row);
        if (!squares.has(key)) squares.set(key, []);
        squares.get(key)!.push({ x, y, z, radius });
      }
    }
  }
  return (x, z) => squares.get(keyOf(squareOf(x), squareOf(z)))?.some((plot) => gapTo(plot, x, z) < 0) ?? false;
}

function ledgeArea(track: Track): Area {
  const plots = track.slices
    .filter(({ gorge }, index) => !gorge && index % 4 === 0)
    .flatMap((slice) =>
      [-1, 1]
        .filter((side) => isOpen(slice, side))
        .map((side) => {
          const radius = (REACH.ledge / 2) * (1 + 0.3 * noise(slice.x, slice.z, 40));
          const offset = side * (slice.wall / 2 + radius);
          return [
            { ...spotAt(track, slice.distance, offset), radius },
            { ...slice, radius: slice.wall + KEPT.road },
          ];
        }),
    );
  return discs(plots.flat());
}

const lanePlots = (fork: Fork): Plot[] =>
  times(fork.length / 4, (step) => ({ ...forkSpot(fork, step * 4), radius: fork.halfWidth }));

const dropLanes = ({ forks }: Track) => forks.filter(({ risk }) => risk === 'drop').flatMap(lanePlots);

/** Where a kart may come down: nothing is built there, and nothing holds the land up. */
export function brinksOf(track: Track): Plot[] {
  const edges = track.slices
    .filter((_, index) => index % 2 === 0)
    .flatMap((slice) =>
      [-1, 1]
        .filter((side) => isOpen(slice, side))
        .map((side) => ({ ...spotAt(track, slice.distance, side * slice.wall), radius: BRINK })),
    );
  return [...edges, ...dropLanes(track).map((plot) => ({ ...plot, radius: plot.radius + BRINK }))];
}

/** Tells where the land is missing: wherever a kart can fall, and some way round. `kept` stays, but for the brinks. */
export function findChasms(track: Track, kept: readonly Plot[]): Area {
  const brinks = brinksOf(track);
  if (brinks.length === 0) return () => false;
  const forkArea = discs(dropLanes(track).map((plot) => ({ ...plot, radius: REACH.fork })));
  const areas = [...track.gorges.map((gorge) => gorgeArea(track, gorge)), ledgeArea(track), forkArea];
  const lanes = track.forks.filter(({ risk }) => risk !== 'drop').flatMap(lanePlots);
  const isKept = discs([...kept, ...lanes].map((plot) => ({ ...plot, radius: plot.radius + KEPT.other })));
  const isBrink = discs(brinks);
  const { slices } = track;
  const isNearRoad = discs(slices.map(({ x, y, z, wall }) => ({ x, y, z, radius: wall + KEPT.road })));

  function holdsRoad(x: number, z: number): boolean {
    if (!isNearRoad(x, z)) return false;
    let [nearest] = slices;
    let least = Infinity;
    for (const slice of slices) {
      const gap = Math.sqrt((slice.x - x) ** 2 + (slice.z - z) ** 2) - slice.wall;
      if (gap >= least) continue;
      nearest = slice;
      least = gap;
    }
    if (covers(track.gorges, nearest.distance, CUT_BACK)) return false;
    return !isOpen(nearest, rightOf(nearest, { x, z }));
  }
  return (x, z) => areas.some((area) => area(x, z)) && !holdsRoad(x, z) && (!isKept(x, z) || isBrink(x, z));
}

/** Cuts the land's triangles at the very rim, hangs a cliff from the cut, and lays water below. */
export function chasmCutter({ track, theme, isChasm }: Site, builder: Builder): Cutter {
  const floor = floorOf(track);
  const known = new Map<Vector3, boolean>();
  const isGone = (corner: Vector3) => known.get(corner) ?? known.set(corner, isChasm(corner.x, corner.z)).get(corner)!;
  const water = ({ x, z }: Vector3) => mix(WATER.deep, WATER.shallow, 0.25 + 0.4 * noise(x, z, 31));

  function rimBetween(land: Vector3, gone: Vector3): Rim {
    const top = new Vector3();
    let share = 0.5;
    for (let step = 0.25; step > 0.02; step /= 2) {
      top.lerpVectors(land, gone, share);
      share += isChasm(top.x, top.z) ? -step : step;
    }
    return { top: top.lerpVectors(land, gone, share), out: gone.clone().sub(land).setY(0).normalize() };
  }

  return (corners, colourAt) => {
    if (!corners.some(isGone)) return false;
    builder.triangles(
      water,
      corners.map((corner) => corner.clone().setY(floor)),
      { glow: 0.35 },
    );
    const rims: Rim[] = [];
    const outline = corners.flatMap((corner, index) => {
      const next = corners[(index + 1) % 3];
      const left = isGone(corner) ? [] : [corner];
      if (isGone(corner) === isGone(next)) return left;
      rims.push(isGone(next) ? rimBetween(corner, next) : rimBetween(next, corner));
      return [...left, rims.at(-1)!.top];
    });
    if (outline.length === 3) builder.triangles(colourAt, outline);
    if (outline.length === 4) builder.quad(colourAt, outline);
    cliff(builder, rims, floor, theme.stone);
    return true;
  };
}

const toRight = ({ forwardX, forwardZ }: Slice, side: number) => new Vector3(-forwardZ * side, 0, forwardX * side);
const edgeOf = ({ wall, halfWidth }: Slice) => Math.max(wall, halfWidth + KERB);

function ledgeRim({ track, theme, layersAt, isChasm }: Site, ground: Builder, run: Slice[], side: number): void {
  const floor = floorOf(track);
  const [from, to] = [run[0].distance, run.at(-1)!.distance + track.spacing];
  const rimAt = (distance: number, offset = edgeOf(sliceAt(track, distance)), rise = 0): Rim => ({
    top: bedPoint(track, distance, side * offset, rise),
    out: toRight(sliceAt(track, distance), side),
  });
  const underVerge = (distance: number) => rimAt(distance, sliceAt(track, distance).wall + VERGE.width, -0.5);
  const beyond = (end: number, way: number) =>
    covers(track.gorges, end + way) ? [] : [underVerge(end), underVerge(end + way * OVERLAP)];
  const edge = times(Math.ceil((to - from) / 4) + 1, (_, along) => rimAt(from + along * (to - from)));
  cliff(ground, [...beyond(from, -1).toReversed(), ...edge, ...beyond(to, 1)], floor, theme.stone);

  run.forEach((slice, index) => {
    const { distance } = slice;
    const [inner, outer] = [side * (edgeOf(slice) - 0.7), side * edgeOf(slice)];
    const stripe = rectangle(distance, distance + track.spacing, Math.min(inner, outer), Math.max(inner, outer));
    paint(layersAt(distance).large, track, index % 2 ? PALETTE.ink : PALETTE.gold, stripe, { coat: 3, glow: 0.7 });
    if (index % Math.round(SPIRE_SPACING / track.spacing) !== 4) return;
    const { x, y, z } = bedPoint(track, distance, side * (slice.wall + random(22, 44)));
    const isClear = times(6, (at) => isChasm(x + Math.sin(at) * 16, z + Math.cos(at) * 16)).every(Boolean);
    const spire = { radius: random(3, 5), height: y - floor + random(-5, 7), sides: 6, stone: theme.stone };
    if (isClear) mesa(layersAt(distance).large, [x, floor, z], spire);
  });
}

/** The end of the road at a gorge. `way` is 1 at the lip and −1 at the far rim. */
function gorgeRim({ track, theme, layersAt }: Site, ground: Builder, distance: number, way: number): void {
  const slice = sliceAt(track, distance);
  const { wall, forwardX, forwardZ } = slice;
  const out = new Vector3(forwardX * way, 0, forwardZ * way);
  const [left, right] = mirror((side): Rim[] => {
    const isLedge = isOpen(sliceAt(track, distance - way * 2 * track.spacing), side);
    if (isLedge) return [{ top: bedPoint(track, distance, side * edgeOf(slice)), out }];
    const offset = side * (wall + VERGE.width);
    return [
      { top: bedPoint(track, distance, side * (wall + VERGE.level)), out },
      { top: bedPoint(track, distance, offset, -0.4), out: toRight(slice, side).add(out).normalize() },
      { top: bedPoint(track, distance - way * OVERLAP, offset, -0.4), out: toRight(slice, side) },
    ];
  });
  const across = times(3, (step) => ({ top: bedPoint(track, distance, ((step - 1) * wall) / 2), out }));
  cliff(ground, [...left.toReversed(), ...across, ...right], floorOf(track), theme.stone);

  const { large } = layersAt(distance);
  const end = (at: typeof bedPoint) => mirror((side) => at(track, distance, side * (wall + 0.5)));
  if (way > 0) large.quad(PALETTE.woodDark, [...end(bedPoint).toReversed(), ...end(roadPoint)]);
  else {
    times(12, (stripe) => {
      const board = rectangle(distance, distance + 2, (stripe / 6 - 1) * wall, ((stripe + 1) / 6 - 1) * wall);
      paint(large, track, stripe % 2 ? PALETTE.gold : PALETTE.ink, board, { coat: 3, glow: 0.6 });
    });
  }
}

/** The road's own cliffs, which lie exactly where the rules' edges do, with warning stripes along them. */
export function buildRims(site: Site, ground: Builder): void {
  const { slices, gorges } = site.track;
  mirror((side) => {
    for (const run of runsOf(slices, (slice) => !slice.gorge && isOpen(slice, side))) ledgeRim(site, ground, run, side);
  });
  for (const { from, to } of gorges.filter((gorge) => gorge.to > gorge.from)) {
    gorgeRim(site, ground, from, 1);
    gorgeRim(site, ground, to, -1);
  }
}
