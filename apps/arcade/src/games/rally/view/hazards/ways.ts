import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { Vector3 } from 'three';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { type Colour, mix, vary } from '../../../../art/mesh/colour.ts';
import { mirror, points, times } from '../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../art/mesh/random.ts';
import { mesa, rock } from '../../../../art/scenery/landscape.ts';
import { lantern, longhorn } from '../../../../art/scenery/props.ts';
import { routeSpot } from '../../tracks/hazards.ts';
import { locate } from '../../tracks/locate.ts';
import type { HazardKind } from '../../tracks/plan.ts';
import type { Hazard, Spot, Track } from '../../tracks/track.ts';
import { gabled } from '../scenery/landmarks/settlers.ts';
import { type Bed, besideBed, drivablePlots, gapTo, nearestSlice, type Plot } from '../scenery/site/ground-plan.ts';
import type { Site } from '../scenery/site/site.ts';
import { beam, boardColour } from '../scenery/works/timber.ts';

/* Metres. */
const HALF_WIDTH: Record<HazardKind, number> = { train: 3.4, cattle: 4.5, carts: 2.4, boulders: 2.6 };
const SIGHTLINE: Record<HazardKind, number> = { train: 36, cattle: 26, carts: 14, boulders: 14 };
const STEP = 2;
const POLE_SPACING = 17;
/** A boulder rolls this far down its chute, and from this high, before it sets out. */
const CHUTE = { length: 18, height: 8 };
const MOUTH = points('-1,0 1,0 1,0.68 0.6,0.93 0,1 -0.6,0.93 -1,0.68');

/** As `routeSpot`, but on the road's own slope where a straight way crosses it, and up the chute before the start. */
export function wayPoint(track: Track, hazard: Hazard, along: number, pass = 0, aside = 0): Spot {
  const spot = routeSpot(track, hazard, along, pass, aside);
  const crossed = hazard.line && hazard.zones.find(({ enters, leaves }) => along > enters - 1 && along < leaves + 1);
  if (crossed && hazard.fork === undefined) spot.y = locate(track, spot.x, spot.z, crossed.distance).height;
  if (hazard.kind === 'boulders') spot.y += CHUTE.height * (Math.min(0, along) / CHUTE.length) ** 2;
  return spot;
}

/** How far before its way a hazard can be seen coming. */
export const leadOf = ({ kind }: Hazard) => (kind === 'boulders' ? CHUTE.length : 0);

const vectorOf = ({ x, y, z }: Spot, rise = 0) => new Vector3(x, y + rise, z);

/** The ground that a hazard's way takes outside the road. */
export function bedsOf(track: Track, hazard: Hazard): Bed[] {
  const { kind, length, line, zones, fork } = hazard;
  const isCrossing = line && fork === undefined;
  const first = -leadOf(hazard);
  return times(Math.ceil((length - first) / STEP) + 1, (_, share) => first + share * (length - first))
    .filter((along) =>
      isCrossing
        ? !zones.some(({ enters, leaves }) => along > enters + 1 && along < leaves - 1)
        : along < 8 || along > length - 8,
    )
    .map((along) => ({ ...routeSpot(track, hazard, along), radius: HALF_WIDTH[kind], tilt: 0 }));
}

/** Where nothing tall may grow, so that a driver sees what is coming across. */
export function sightlinesOf(track: Track, hazard: Hazard): Plot[] {
  const radius = SIGHTLINE[hazard.kind];
  return times(hazard.length / 10, (step) => ({ ...routeSpot(track, hazard, step * 10), radius }));
}

const layersNear = ({ track, layersAt }: Site, spot: Spot) => layersAt(nearestSlice(track, spot).distance);

/** Ballast or a trodden trail, with banks down to the land. */
function layBed(site: Site, hazard: Hazard, colour: Colour): void {
  const { track, terrain, theme } = site;
  const beds = bedsOf(track, hazard).filter((_, index, all) => index % 2 === 0 || index === all.length - 1);
  const rows = beds.map((bed) =>
    [-1.7, -0.8, 0.8, 1.7].map((share, column) => {
      const point = besideBed(bed, share * bed.radius, -0.03);
      return column % 3 ? point : point.setY(Math.min(point.y, terrain.heightAt(point.x, point.z)) - 0.2);
    }),
  );
  rows.slice(1).forEach((far, row) => {
    const near = rows[row];
    if (near[1].distanceTo(far[1]) > 4 * STEP) return;
    const { large } = layersNear(site, beds[row]);
    [theme.ground.slope, vary(colour, 0.05), theme.ground.slope].forEach((paint, band) =>
      large.quad(paint, [near[band], near[band + 1], far[band + 1], far[band]]),
    );
  });
}

/** A flat strip on a way, between two points along it and two aside. */
function mark(builder: Builder, site: Site, hazard: Hazard, colour: Colour, area: number[], rise: number, pass = 0) {
  const [from, to, left, right] = area;
  // Aside is to the road's right on a way that runs back down the road, and so to its own left.
  const sides = hazard.line ? [left, right] : [right, left];
  const at = (along: number, aside: number) => vectorOf(wayPoint(site.track, hazard, along, pass, aside), rise);
  builder.quad(colour, [at(from, sides[0]), at(from, sides[1]), at(to, sides[1]), at(to, sides[0])], { glow: 0.2 });
}

function layRails(site: Site, hazard: Hazard, gauge: number): void {
  const { track } = site;
  const count = Math.round(hazard.length / 3);
  const step = hazard.length / count;
  for (const pass of hazard.routes.keys()) {
    times(count, (index) => {
      const along = index * step;
      const { large, medium } = layersNear(site, wayPoint(track, hazard, along, pass));
      for (const sleeper of [along, along + step / 2]) {
        mark(
          medium,
          site,
          hazard,
          vary(PALETTE.woodDark, 0.2),
          [sleeper, sleeper + 0.6, -gauge - 0.6, gauge + 0.6],
          0.07,
          pass,
        );
      }
      mirror((side) => {
        const [from, to] = [along, along + step].map((at) =>
          vectorOf(wayPoint(track, hazard, at, pass, side * gauge), 0.06),
        );
        large.rod(PALETTE.steel, from, to, 0.12, { sides: 3, open: true, glow: 0.4 });
      });
    });
  }
}

/** Runs `draw` at each end of a way, with +z along the way, and with the metres from there to the nearest road. */
function atEnds(site: Site, hazard: Hazard, draw: (builder: Builder, room: (depth: number) => number) => void): void {
  const road = drivablePlots(site.track);
  mirror((way, end) => {
    const spot = routeSpot(site.track, hazard, end * hazard.length);
    const turn = spot.heading + (way < 0 ? Math.PI : 0);
    const room = (depth: number) => {
      const [x, z] = [spot.x - Math.sin(turn) * depth, spot.z - Math.cos(turn) * depth];
      return Math.min(...road.map((plot) => gapTo(plot, x, z)));
    };
    const { large } = layersNear(site, spot);
    site.claim(spot.x, spot.z, clamp(room(0), 4, 12));
    large.at({ position: vectorOf(spot), rotation: [0, turn, 0] }, () => draw(large, room));
  });
}

const darkMouth = (builder: Builder, halfWidth: number, height: number, z: number) =>
  builder.extrude(PALETTE.ink, MOUTH, 0.1, [0, 0, z], { scale: [halfWidth, height, 1], glow: 1, shade: 0 });

/** Poles that show from afar where the line runs. */
function stringTelegraph(site: Site, hazard: Hazard): void {
  const { track, isFree, footing } = site;
  let last: Vector3 | undefined;
  for (let along = 14; along < hazard.length - 10; along += POLE_SPACING) {
    const spot = routeSpot(track, hazard, along, 0, 5.2);
    if (!isFree(spot.x, spot.z, 0.8)) continue;
    const { large } = layersNear(site, spot);
    const top = vectorOf(spot, 11);
    beam(large, footing(spot.x, spot.z, 0.5), top, 0.25, PALETTE.woodDark);
    large.plank(PALETTE.woodDark, [3, 0.3, 0.3], vectorOf(spot, 10.2), { rotation: [0, spot.heading, 0] });
    if (last) large.rod(PALETTE.ink, last, top, 0.05, { sides: 3, open: true });
    last = top;
  }
}

function buildRailway(site: Site, hazard: Hazard): void {
  const { stone } = site.theme;
  layBed(site, hazard, mix(stone.dark, site.theme.road[1], 0.5));
  layRails(site, hazard, 1.15);
  stringTelegraph(site, hazard);
  for (const { enters, leaves } of hazard.zones) {
    const { large } = layersNear(site, wayPoint(site.track, hazard, (enters + leaves) / 2));
    times(12, (index) => {
      const [from, to] = [index, index + 1].map((at) => enters + ((leaves - enters) * at) / 12);
      mark(large, site, hazard, boardColour(), [from, to, -2.6, 2.6], 0.04);
      mirror((side) =>
        mark(
          large,
          site,
          hazard,
          index % 2 ? PALETTE.gold : PALETTE.ink,
          [from, to, side * 3.1 - 0.5, side * 3.1 + 0.5],
          0.04,
        ),
      );
    });
  }
  atEnds(site, hazard, (builder, room) => {
    builder.box(stone.mid, [10, 11, 9], [0, 4, 0.6], { bevel: 0.5, shade: 0.8 });
    builder.box(stone.pale, [11.4, 1.1, 9.6], [0, 9.6, 0.8]);
    builder.extrude(stone.pale, MOUTH, 0.3, [0, 0, 5.1], { scale: [3.9, 8.5, 1] });
    darkMouth(builder, 2.9, 7.5, 5.4);
    mirror((side) => {
      lantern(builder, [side * 4.4, 5.5, 5.7], 2.4);
      if (room(0) > 12) rock(builder, [side * 7, -1, 1], [4, 10, 4.5], stone.mid);
    });
    const radius = Math.min(12, room(12) / 2.3);
    if (radius > 6) mesa(builder, [0, -1, -12], { radius, height: radius * 1.8, sides: 9, stone });
  });
}

function buildTrail(site: Site, hazard: Hazard): void {
  const trodden = mix(site.theme.road[0], PALETTE.woodDark, 0.35);
  layBed(site, hazard, trodden);
  for (const { enters, leaves } of hazard.zones) {
    const { large, medium } = layersNear(site, wayPoint(site.track, hazard, (enters + leaves) / 2));
    times(8, (index) => {
      const [from, to] = [index, index + 1].map((at) => enters - 1 + ((leaves - enters + 2) * at) / 8);
      mark(large, site, hazard, vary(trodden, 0.05), [from, to, -3.6, 3.6], 0.04);
    });
    times(50, () => {
      const [along, aside] = [random(enters, leaves), jitter(3.2)];
      mark(medium, site, hazard, PALETTE.woodDark, [along, along + 0.45, aside, aside + 0.35], 0.06);
    });
  }
  atEnds(site, hazard, (builder) => {
    gabled(builder, '#d0463c', PALETTE.iron, [5.4, 6, 6.6]);
    builder.extrude(PALETTE.cream, MOUTH, 0.2, [0, 0, 3.4], { scale: [4.7, 5.6, 1], glow: 0.3 });
    darkMouth(builder, 4.2, 5.1, 3.6);
    longhorn(builder, [0, 8.4, 3.5], 2.4);
  });
}

function buildTramway(site: Site, hazard: Hazard): void {
  const { stone } = site.theme;
  layBed(site, hazard, site.theme.ground.slope);
  layRails(site, hazard, 0.8);
  const [{ from, to }] = hazard.zones;
  const hasRoomForPeaks = Math.min(site.headroomAt(from), site.headroomAt(to)) > 7.5;
  atEnds(site, hazard, (builder, room) => {
    const depth = room(4) > 3 ? 6 : 3;
    builder.box(stone.mid, [5, 8, depth], [0, 1, 1.8 - depth / 2], { bevel: 0.9, shade: 0.8 });
    if (hasRoomForPeaks) rock(builder, [0, 3, 1.4 - depth / 2], [2.8, 4.5, depth * 0.6], stone.mid);
    darkMouth(builder, 1.6, 3.6, 1.85);
    mirror((side) => builder.plank(PALETTE.woodPale, [0.5, 5, 0.6], [side * 1.8, 1.3, 2], { glow: 0.3 }));
    builder.plank(PALETTE.woodPale, [5, 0.6, 0.8], [0, 3.9, 2], { glow: 0.3 });
    lantern(builder, [0, 4.7, 2.3], 2.2);
  });
}

function buildChute(site: Site, hazard: Hazard): void {
  const { track, theme } = site;
  const { large } = site.layersAt(hazard.zones[0].to);
  const at = (along: number, aside: number, rise: number) => vectorOf(wayPoint(track, hazard, along, 0, aside), rise);
  times(6, (bay) => {
    const [near, far] = [bay, bay + 1].map((index) => (-CHUTE.length * index) / 6);
    mark(large, site, hazard, boardColour(), [far, near, -2.2, 2.2], 0.05);
    mirror((side) => {
      for (const rise of [0, 1.3])
        beam(large, at(near, side * 2.3, rise), at(far, side * 2.3, rise), 0.3, PALETTE.woodPale);
      beam(large, at(far, side * 2.4, 2), at(far, side * 2.4, -CHUTE.height - 6), 0.32);
    });
  });
  const top = wayPoint(track, hazard, -CHUTE.length);
  large.at({ position: vectorOf(top), rotation: [0, top.heading + Math.PI, 0] }, () => {
    large.box(theme.stone.dark, [6, 22, 6], [0, -4.6, -1], { bevel: 1, shade: 0.8 });
    darkMouth(large, 2.2, 5, 2.05);
    times(3, (index) => rock(large, [(index - 1) * 1.5, 6, -1 + jitter(1)], 2.2, theme.stone.mid));
  });
  const pit = routeSpot(track, hazard, hazard.length + 2);
  const { medium } = site.layersAt(hazard.zones[0].from);
  times(6, () =>
    rock(medium, [pit.x + jitter(1.2), pit.y - 0.4, pit.z + jitter(1.2)], random(1, 2.2), theme.stone.mid),
  );
}

const BUILDERS = { train: buildRailway, cattle: buildTrail, carts: buildTramway, boulders: buildChute };

/** What a hazard runs on, and what hides it where it begins and ends. */
export const buildWay = (site: Site, hazard: Hazard) => BUILDERS[hazard.kind](site, hazard);
