import { ease, tween } from '@sundown/core';
import { POSES } from '../../art/cast/poses.ts';
import { DECK } from './bandstand.ts';
import { type Figure, leadersOf } from './figures.ts';
import type { Shot } from '../../stage/framing.ts';
import { spotInLine } from './line-up.ts';
import type { Mark } from './performer.ts';
import { STAGE_POSES } from '../../art/cast/stage-poses.ts';

/** Milliseconds into the ceremony. From `party` on it loops. */
export const CUES = { drumRoll: 500, reveal: 3500, walk: 4300, climb: 5500, handOver: 6500, lift: 7200, party: 8900 };

/** Where the champions stand on the stage. */
const SPOT_Z = DECK.front - 1.3;
/** The others watch from beside the steps, in this order: x, then metres before the stage. */
const SIDELINES = [
  [-3.7, 2.2],
  [3.7, 2.2],
  [-5.7, 2.5],
  [5.7, 2.5],
  [7.6, 2.8],
];

/** As large as the stage has room for. */
const championSize = (count: number) => Math.min(1.3, 3.9 / count);

function championMark(index: number, count: number, time: number): Mark {
  const size = championSize(count);
  const x = (index - (count - 1) / 2) * size * 2.2;
  // By way of the foot of the steps, between the others.
  if (time < CUES.climb) return { x: x / 2, z: DECK.front + 4.2, pose: POSES.wave };
  if (time < CUES.lift) return { x, z: SPOT_Z, size, pose: STAGE_POSES.receive, turn: 0.45 };
  return { x, z: SPOT_Z, size, pose: STAGE_POSES.triumph };
}

/** Keeps their order from left to right, so that no paths cross. */
function onlookerMark(index: number, count: number): Mark {
  const [x, ahead] = SIDELINES.slice(0, count).sort((a, b) => a[0] - b[0])[index];
  return { x, z: DECK.front + ahead, pose: STAGE_POSES.clap, turn: -Math.sign(x) * 0.55, size: 0.92 };
}

/** By seat. Nothing tells the champions from the rest before the reveal. */
export function ceremonyMarks(figures: readonly Figure[], time: number): Mark[] {
  const champions = leadersOf(figures);
  const others = figures.filter((figure) => !champions.includes(figure));
  return figures.map((figure, seat) => {
    const spot = spotInLine(seat, figures.length);
    const isChampion = champions.includes(figure);
    if (time < CUES.reveal) return { ...spot, pose: time < CUES.drumRoll ? POSES.idle : STAGE_POSES.hope };
    if (isChampion && time < CUES.walk) return { ...spot, pose: POSES.cheer };
    if (isChampion) return championMark(champions.indexOf(figure), champions.length, time);
    if (time < CUES.walk - 200) return { ...spot, pose: POSES.sulk };
    return onlookerMark(others.indexOf(figure), others.length);
  });
}

/** The schoolmarm, who gives the prize, and the baker. */
export function hostMarks(time: number): Mark[] {
  const pose = time < CUES.lift ? POSES.wave : STAGE_POSES.clap;
  const isGiving = time > CUES.climb + 400 && time < CUES.lift;
  const atEase = (side: number) => ({ x: side * 3, z: SPOT_Z - 1.3, turn: -side * 0.25, size: 0.9, pose });
  return [
    isGiving ? { ...atEase(1), x: 2.6, z: SPOT_Z - 0.6, turn: -0.9, pose: STAGE_POSES.offer } : atEase(1),
    atEase(-1),
  ];
}

/** Creeps in on the line, finds the champion, follows the walk, comes close for the prize, and draws back for the fireworks. */
export function ceremonyShot(figures: readonly Figure[], time: number, onLine: Shot): Shot {
  const champions = leadersOf(figures);
  if (time < CUES.reveal) {
    const creep = tween(time, { duration: CUES.reveal, from: 1.12, ease: ease.inOutSine });
    return { ...onLine, width: onLine.width * creep, height: onLine.height * creep };
  }
  if (time < CUES.walk + 200) {
    const [first, last] = [champions[0], champions.at(-1)!].map(
      (one) => spotInLine(figures.indexOf(one), figures.length).x,
    );
    return { ...onLine, x: (first + last) / 2, y: 2, width: last - first + 6, height: 5.6 };
  }
  if (time > CUES.climb + 300 && time < CUES.party) {
    return { x: 0.4, y: 4, z: SPOT_Z, width: Math.min(11, 4.5 + 3 * champions.length), height: 6.8 };
  }
  const others = SIDELINES.slice(0, figures.length - champions.length).map(([x]) => x);
  const [left, right] = [Math.min(-4.6, ...others) - 1.9, Math.max(4.6, ...others) + 1.9];
  return { x: (left + right) / 2, y: 4.2, z: DECK.front + 2.6, width: right - left, height: 10 };
}
