import { PALETTE } from '@sundown/assets/look/palette.ts';
import { lerp } from '@sundown/core';
import type { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix, toColor, vary } from '../../../../../art/mesh/colour.ts';
import { mirror, type Point2, points, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../../art/mesh/random.ts';
import { rock } from '../../../../../art/scenery/landscape.ts';
import { lantern } from '../../../../../art/scenery/props.ts';
import { sliceAt } from '../../../tracks/course.ts';
import type { Span } from '../../../tracks/plan.ts';
import type { Track } from '../../../tracks/track.ts';
import { within } from '../site/chunk.ts';
import { pine } from '../site/flora.ts';
import { roadPoint } from '../site/ground-plan.ts';
import { crystals } from '../site/rocks.ts';
import type { Site } from '../site/site.ts';

/* Metres. */
const FRAME_SPACING = 15;
const RING_SPACING = 3.75;
const BEAM_HEIGHT = 7;
/** Cross-sections from left to right: x in distances to the wall, y in metres. */
const BORE = points('-1.06,-0.5 -1.16,2.6 -1.08,6 -0.7,8.4 0,9.3 0.7,8.4 1.08,6 1.16,2.6 1.06,-0.5');
const RIDGE = points('-3.6,-9 -2.7,4 -1.9,13 -1,17 0,21 1,18 1.9,12 2.7,4 3.6,-9');
/** The corners of the ridge on which pines grow. */
const CREST = [3, 4, 5];
const LIGHT = { pool: '#ffd9a0', gloom: '#9884c0' };

/** No sun reaches a tunnel, so its lanterns' light is painted on. Outside, a colour stays as it is. */
export function lamplight({ plan }: Track, distance: number, colour: Colour): { colour: Colour; glow: number } {
  const tunnel = plan.look.tunnels.find(({ from, to }) => distance >= from && distance <= to);
  if (!tunnel) return { colour, glow: 0 };
  const pool = 0.5 + 0.5 * Math.cos((2 * Math.PI * (distance - tunnel.from)) / FRAME_SPACING);
  return { colour: mix(LIGHT.gloom, LIGHT.pool, pool * pool).multiply(toColor(colour)), glow: 0.9 };
}

/** Joins two rings with faces that are seen from inside the first. */
function skin(builder: Builder, near: Vector3[], far: Vector3[], paint: () => Colour, glow = 0): void {
  times(near.length - 1, (corner) => {
    builder.triangles(paint(), [near[corner], far[corner], far[corner + 1]], { glow });
    builder.triangles(paint(), [near[corner], far[corner + 1], near[corner + 1]], { glow });
  });
}

export function buildTunnel(site: Site, span: Span): void {
  const { track, theme, layersAt, claim } = site;
  const { from, to } = span;
  const distances = times(Math.round((to - from) / RING_SPACING) + 1, (_, along) => lerp(from, to, along));
  const ring = (section: Point2[], distance: number, roughness: number) =>
    section.map(([x, y]) => {
      const offset = x * sliceAt(track, distance).wall + Math.sign(x) * random(0, roughness);
      return roadPoint(track, distance, offset, y + jitter(roughness));
    });
  const bores = distances.map((distance) => ring(BORE, distance, 0.45));
  const ridges = distances.map((distance) => ring(RIDGE, distance + jitter(1), 1.3));
  const cliff = () => vary(mix(theme.stone.mid, theme.stone.dark, random()), 0.12);

  distances.slice(1).forEach((_, index) => {
    const distance = distances[index];
    const { large, medium } = layersAt(distance);
    const lit = () => lamplight(track, distance + RING_SPACING / 2, vary(theme.stone.mid, 0.25)).colour;
    skin(large, bores[index], bores[index + 1], lit, 1);
    skin(large, ridges[index + 1], ridges[index], cliff);
    const { x, z, wall } = sliceAt(track, distance);
    claim(x, z, wall * 2.8);
    const crest = ridges[index][CREST[index % CREST.length]];
    if (index % 2) pine(medium, [crest.x, crest.y - 0.5, crest.z], random(0.7, 1.2));
    const side = index % 8 > 3 ? 1 : -1;
    if (index % 4 === 2) crystals(medium, roadPoint(track, distance, side * (wall + 0.9), random(0, 2)), 1.5);
  });
  skin(layersAt(from).large, ridges[0], bores[0], cliff);
  skin(layersAt(to).large, bores.at(-1)!, ridges.at(-1)!, cliff);
  for (let distance = from; distance <= to; distance += FRAME_SPACING) timberFrame(site, distance);
  portal(site, from, 0);
  portal(site, to, Math.PI);
}

function timberFrame({ track, layersAt }: Site, distance: number): void {
  const { wall, heading, tilt } = sliceAt(track, distance);
  const layers = layersAt(distance);
  const { large, medium } = layers;
  const lit = { glow: 0.8, shade: 0.7 };
  within(layers, { position: roadPoint(track, distance), rotation: [0, heading, Math.atan(tilt)] }, () => {
    large.plank(vary(PALETTE.wood), [2 * wall + 2, 0.8, 0.8], [0, BEAM_HEIGHT, 0], lit);
    mirror((side) => {
      large.plank(
        vary(PALETTE.wood),
        [0.8, BEAM_HEIGHT + 1, 0.8],
        [side * (wall + 0.4), BEAM_HEIGHT / 2 - 0.5, 0],
        lit,
      );
      large.plank(PALETTE.woodDark, [3, 0.45, 0.5], [side * (wall - 0.8), BEAM_HEIGHT - 1.2, 0], {
        ...lit,
        rotation: [0, 0, -side * 0.8],
      });
      lantern(medium, [side * (wall - 0.3), 3.9, 0.6], 2);
    });
  });
}

function portal({ track, theme, layersAt }: Site, distance: number, turn: number): void {
  const { wall, heading } = sliceAt(track, distance);
  const layers = layersAt(distance);
  const { large, ornate } = layers;
  within(layers, { position: roadPoint(track, distance), rotation: [0, heading + turn, 0] }, () => {
    large.box(PALETTE.wood, [2 * wall + 6, 1.6, 1.8], [0, BEAM_HEIGHT + 1.2, 1]);
    large.box(PALETTE.woodDark, [11, 2.6, 0.5], [0, BEAM_HEIGHT + 3.2, 1.6], { glow: 0.4 });
    ornate.sign('LUCKY No. 7', [10, 2.1], [0, BEAM_HEIGHT + 3.2, 1.9], PALETTE.lamp);
    mirror((side) => {
      large.box(PALETTE.wood, [1.6, BEAM_HEIGHT + 2, 1.6], [side * (wall + 1), BEAM_HEIGHT / 2, 1]);
      lantern(ornate, [side * 6.6, BEAM_HEIGHT + 3, 2], 3);
      times(3, (index) => rock(large, [side * (wall + 7 + index * 4), -1, 2], [4, 9 - index * 2, 4], theme.stone.mid));
    });
  });
}
