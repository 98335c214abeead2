import { ease, tween } from '@sundown/core';
import { POSES } from '../../art/cast/poses.ts';
import { DECK } from './bandstand.ts';
import { type Figure, leadersOf } from './figures.ts';
import type { Shot } from '../../stage/framing.ts';
import { spotInLine } from './line-up.ts';
import type { Mark } from './performer.ts';
import { STAGE_POSES } from '../../art/cast/stage-poses.ts';

/** Milliseconds into the ceremony. From `party` on it loops. */
export const CUES = { drumRoll: 500, reveal: 3500, walk: 4400, handOver: 6300, lift: 7100, party: 8600 };

/** Where the champions stand on the stage. */
const SPOT_Z = DECK.front - 1.3;
/** The others watch from beside the steps, in this order: x, then metres before the stage. */
const SIDELINES = [
  [-3.3, 2.6],
  [3.3, 2.6],
  [-5.4, 3.1],
  [5.4, 3.1],
  [7.4, 3.5],
];

/** As large as the stage has room for. */
const championSize = (count: number) => Math.min(1.3, 3.9 / count);

function championMark(index: number, count: number, time: number): Mark {
  const size = championSize(count);
  const pose = time < CUES.lift ? STAGE_POSES.receive : STAGE_POSES.triumph;
  return { x: (index - (count - 1) / 2) * size * 2.2, z: SPOT_Z, pose, size, turn: time < CUES.lift ? -0.6 : 0 };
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
    // They let the champion go first.
    if (time < CUES.walk + 600) return { ...spot, pose: time < CUES.walk ? POSES.sulk : STAGE_POSES.clap };
    return onlookerMark(others.indexOf(figure), others.length);
  });
}

/** The schoolmarm, who gives the prize, and the baker. */
export function hostMarks(time: number): Mark[] {
  const isGiving = time > CUES.handOver - 700 && time < CUES.lift;
  const pose = time < CUES.lift ? POSES.wave : STAGE_POSES.clap;
  return [
    {
      x: isGiving ? -2.5 : -3.3,
      z: SPOT_Z - 1.2,
      turn: isGiving ? 0.9 : 0.3,
      size: 0.9,
      pose: time < CUES.lift ? STAGE_POSES.offer : pose,
    },
    { x: 3.3, z: SPOT_Z - 1.2, turn: -0.3, size: 0.9, pose },
  ];
}

/** Creeps in on the line, follows the walk, comes close for the prize, and draws back for the fireworks. */
export function ceremonyShot(figures: readonly Figure[], time: number, onLine: Shot): Shot {
  if (time < CUES.walk) {
    const creep = tween(time, { duration: CUES.reveal, from: 1.12, ease: ease.inOutSine });
    return { ...onLine, width: onLine.width * creep, height: onLine.height * creep };
  }
  const champions = leadersOf(figures).length;
  const others = SIDELINES.slice(0, figures.length - champions).map(([x]) => x);
  const [left, right] = [Math.min(-4.6, ...others) - 1.9, Math.max(4.6, ...others) + 1.9];
  if (time < CUES.handOver - 700 || time > CUES.party)
    return { x: (left + right) / 2, y: 4.05, z: DECK.front + 2.6, width: right - left, height: 9 };
  return { x: 0, y: 4, z: SPOT_Z, width: Math.min(11, 4.5 + 3 * champions), height: 6.4 };
}
