import type { Random } from '@sundown/core';
import { isWithin, sliceAt, spotAt } from '../course.ts';
import { distanceBetween } from '../geometry.ts';
import { isOnRoute } from '../hazards.ts';
import { isNearFork } from '../locate.ts';
import type { Look } from '../plan.ts';
import type { Layout } from '../track.ts';

const LANDMARKS = {
  canyon: ['camp', 'windmill', 'pueblo', 'water-tower', 'outpost'],
  dunes: ['oasis', 'camp', 'skull', 'pueblo', 'outpost', 'windmill'],
  mine: ['headframe', 'cabins', 'camp', 'water-tower'],
  town: ['church', 'ranch', 'graveyard', 'windmill', 'water-tower'],
  snow: ['snowman', 'cabins', 'fort', 'water-tower', 'camp'],
  river: ['herd', 'ranch', 'windmill', 'fort', 'camp'],
  mesa: ['eagle', 'pueblo', 'falls', 'outpost', 'camp'],
  autumn: ['cabins', 'headframe', 'falls', 'church', 'camp'],
};
const THEMES = Object.keys(LANDMARKS) as (keyof typeof LANDMARKS)[];
const SPACING = 75; // m between landmarks
/** From a landmark's middle to the wall beside it, and at least to any other. */
const SET_BACK = { own: 18, others: 16 }; // m

function hasRoom(layout: Layout, distance: number, offset: number): boolean {
  const { plan, slices, forks, hazards, gorges, bridges } = layout;
  const { x, z } = spotAt(layout, distance, offset);
  return (
    slices.every((slice) => distanceBetween(slice, { x, z }) > slice.wall + SET_BACK.others) &&
    ![...plan.ledges, ...plan.forks, ...gorges, ...bridges].some((span) => isWithin(span, distance, SET_BACK.own)) &&
    !isNearFork(forks, { x, z }) &&
    !hazards.some((hazard) => isOnRoute(hazard, { x, z, distance, offset }, SET_BACK.others))
  );
}

/** A theme, a grandstand at the line, and something to look at every few seconds. */
export function dress(layout: Layout, random: Random): Look {
  const theme = random.pick(THEMES);
  const kinds = random.shuffle(LANDMARKS[theme]);
  const landmarks: Look['landmarks'][number][] = [];
  for (let distance = 14; distance < layout.length - SPACING / 2 && landmarks.length < 14; distance += SPACING) {
    const reach = Math.ceil(sliceAt(layout, distance).wall) + SET_BACK.own;
    const offset = random.shuffle([-reach, reach]).find((each) => hasRoom(layout, distance, each));
    if (offset === undefined) continue;
    if (distance < SPACING) landmarks.push({ kind: 'grandstand', distance, offset: offset - 8 * Math.sign(offset) });
    else landmarks.push({ kind: kinds[landmarks.length % kinds.length], distance, offset });
  }
  landmarks.push({ kind: 'balloon', distance: 100, offset: random.pick([-70, 70]) });
  return { theme, landmarks, tunnels: [], towns: [] };
}
