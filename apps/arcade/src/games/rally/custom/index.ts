// All that it takes to race on a player's track. It is loaded only when there is one.
import type { TrackCodes } from '../../custom-tracks.ts';
import { driveForMedals } from '../rules/medals.ts';
import { trackOf } from '../tracks/build.ts';
import { checkPlan } from '../tracks/check/check-plan.ts';
import { mirrorImage, originalKey, readCodesWith } from '../tracks/index.ts';
import type { TrackPlan } from '../tracks/plan.ts';
import { decodeTrack, encodeTrack, intactCode } from './code.ts';
import { refuseFaults } from './faults.ts';
import { codeInFile, writeTrackFile } from './file.ts';
import { timedMedals } from './medals.ts';
import { rulesFrom } from './test-drive.ts';

/** A server opens strangers' tracks without end, and each one's geometry lives as long as its plan. */
const MOST_KEPT = 32;

/** By code. The one used last comes last. */
const opened = new Map<string, { plan: TrackPlan; mirrored: TrackPlan }>();

function check(code: string) {
  const plan = decodeTrack(code);
  refuseFaults(checkPlan(plan));
  return { plan, mirrored: mirrorImage(plan) };
}

function open(code: string) {
  const plans = opened.get(code) ?? check(code);
  opened.delete(code);
  opened.set(code, plans);
  if (opened.size > MOST_KEPT) opened.delete(opened.keys().next().value!);
  return plans;
}

/** The plan in a code, if it can be raced. */
export const openTrack = (code: string) => open(code).plan;

readCodesWith((track) => {
  const original = originalKey(track);
  return original ? open(original).mirrored : open(track).plan;
});

function* timeMedals(code: string) {
  const { key } = openTrack(code);
  if (!timedMedals.has(key)) timedMedals.set(key, yield* driveForMedals(trackOf(code)));
}

export const trackCodes: TrackCodes = {
  intactCode,
  open: openTrack,
  codeInFile,
  rename: (code, name) => encodeTrack({ ...decodeTrack(code), name }),
  writeFile: writeTrackFile,
  timeMedals,
  rulesFrom,
};
