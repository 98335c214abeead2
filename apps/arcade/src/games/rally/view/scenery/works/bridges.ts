import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Vector3 } from 'three';
import { vary } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { lantern } from '../../../../../art/scenery/props.ts';
import { HEADROOM, STRETCH } from '../../../tracks/bridges.ts';
import { gapAlong, sliceAt, sliceIndex } from '../../../tracks/course.ts';
import { distanceBetween } from '../../../tracks/geometry.ts';
import type { Slice, Track } from '../../../tracks/track.ts';
import { bedPoint, drivablePlots, gapTo, roadPoint } from '../site/ground-plan.ts';
import type { Earthworks, Site } from '../site/site.ts';
import { VERGE } from '../trackside/road.ts';
import { beam, bent, boardColour } from './timber.ts';

/* Metres. */
/** The trestles run on this far beyond the road below, which leaves the land room to climb to them. */
const APPROACH = 18;
const DECK = { overhang: 1.4, thickness: 0.6, lift: 0.02 };
const TRUSS_HEIGHT = 5;
/** Slices to a bay of the truss. */
const BAY = 3;
/** How far outside its wall a road's posts stand, and how far their flags and signs reach from them. */
const ROADSIDE = { width: 1.5, spread: 3 };

export function findRaised(track: Track): (distance: number) => boolean {
  const raised = track.slices.map(
    ({ distance, openLeft, openRight }) =>
      !openLeft &&
      !openRight &&
      track.bridges.some(
        ({ from, to }) => Math.abs(gapAlong(track, (from + to) / 2, distance)) <= (to - from) / 2 + APPROACH,
      ),
  );
  return (distance) => raised[sliceIndex(track, distance)];
}

export function findHeadroom(track: Track, decks: readonly Slice[]): Earthworks['headroomAt'] {
  return (distance) => {
    const reach = sliceAt(track, distance).wall + ROADSIDE.width;
    const others = decks.filter((deck) => Math.abs(gapAlong(track, distance, deck.distance)) > STRETCH);
    const rooms = times(7, (_, across) => roadPoint(track, distance, (2 * across - 1) * reach)).flatMap((foot) =>
      others
        .filter((deck) => deck.y > foot.y && distanceBetween(deck, foot) < deck.wall + DECK.overhang + ROADSIDE.spread)
        .map(({ y, tilt, wall }) => y - Math.abs(tilt) * wall - DECK.thickness - foot.y),
    );
    return Math.min(...rooms);
  };
}

const deckEdge = (track: Track, distance: number, side: number, rise = 0, overhang = DECK.overhang) =>
  bedPoint(track, distance, side * (sliceAt(track, distance).wall + overhang), rise);

function layDeck({ track, layersAt }: Site, { distance }: Slice): void {
  const { large } = layersAt(distance);
  const end = distance + track.spacing;
  const edges = (along: number, rise: number) => mirror((side) => deckEdge(track, along, side, rise));
  times(2, (board) => {
    const [near, far] = [board, board + 1].map((at) => distance + (at * track.spacing) / 2);
    large.quad(boardColour(), [...edges(near, DECK.lift), ...edges(far, DECK.lift).toReversed()]);
  });
  const under = [...edges(end, -DECK.thickness), ...edges(distance, -DECK.thickness).toReversed()];
  large.quad(vary(PALETTE.woodDark, 0.25), under, { glow: 0.35 });
  mirror((side) => {
    const [near, far] = [distance, end].map((along) =>
      [-DECK.thickness, DECK.lift].map((rise) => deckEdge(track, along, side, rise)),
    );
    const face = [near[0], far[0], far[1], near[1]];
    large.quad(PALETTE.cream, side > 0 ? face : face.toReversed(), { glow: 0.3 });
  });
}

/** A bay of red timber beside the road. The first and the last slope down to the deck. */
function trussBay({ track, layersAt, isRaised }: Site, distance: number): void {
  const { large, medium } = layersAt(distance);
  const length = BAY * track.spacing;
  const end = distance + length;
  if (!isRaised(end)) return;
  mirror((side) => {
    const at = (along: number, rise: number) => deckEdge(track, along, side, rise, 0.9);
    const top = (along: number) => at(along, isRaised(along - length) && isRaised(along + length) ? TRUSS_HEIGHT : 0);
    const red = (from: Vector3, to: Vector3, radius: number) =>
      from.distanceTo(to) > 0.1 && beam(large, from, to, radius, PALETTE.red);
    red(top(distance), top(end), 0.42);
    red(at(end, 0), top(end), 0.3);
    red(at(distance, 0), top(end), 0.2);
    red(top(distance), at(end, 0), 0.2);
    if (sliceIndex(track, distance) % (2 * BAY) === 0) lantern(medium, top(distance).setY(top(distance).y + 0.8), 1.7);
  });
}

/** A stone wall that holds the land back where the deck begins. */
function abutment({ track, theme, layersAt }: Site, distance: number): void {
  const { wall, heading, tilt } = sliceAt(track, distance);
  const { large } = layersAt(distance);
  large.at({ position: bedPoint(track, distance), rotation: [0, heading, Math.atan(tilt)] }, () =>
    large.plank(theme.stone.mid, [2 * (wall + VERGE.width), 20, 3], [0, -10.5, 0], { shade: 1 }),
  );
}

/** Wherever the road is raised: a deck of boards, trusses beside it, and trestles that keep off the road below. */
export function buildBridges(site: Site): void {
  const { track, terrain, layersAt, isRaised, ways } = site;
  if (track.bridges.length === 0) return;
  const plots = [...drivablePlots(track), ...ways];
  track.slices.forEach((slice, index) => {
    const { distance } = slice;
    if (isRaised(distance) !== isRaised(distance - track.spacing)) abutment(site, distance);
    if (!isRaised(distance)) return;
    layDeck(site, slice);
    if (index % BAY) return;
    trussBay(site, distance);
    const below = plots.filter((plot) => slice.y - plot.y > HEADROOM / 2 && distanceBetween(plot, slice) < 60);
    const tops = mirror((side) => deckEdge(track, distance, side, -DECK.thickness, -0.5));
    const line = times(7, (_, along) => tops[0].clone().lerp(tops[1], along));
    if (line.some(({ x, z }) => below.some((plot) => gapTo(plot, x, z) < 1.5))) return;
    const foot = Math.min(...line.map(({ x, z }) => terrain.heightAt(x, z))) - 1;
    if (foot < slice.y - 2) bent(layersAt(distance).large, tops, foot);
  });
}
