import { describe, expect, it } from 'vitest';
import { describeGame } from '../../../runs/describe.ts';
import { readRunFile, writeRunFile } from '../../../runs/formats/file.ts';
import { readLink, writeLink } from '../../../runs/formats/link.ts';
import { inSlices } from '../../../runs/judging/in-slices.ts';
import { judge } from '../../../runs/judging/judge.ts';
import { autoplay } from '../../../testing/play.ts';
import { bytesOf, runOf } from '../../../testing/runs.ts';
import { withRules } from '../../game.ts';
import { completeOptions } from '../../options.ts';
import { medalsFor } from '../rules/medals.ts';
import { ring, trackCodes } from '../testing/codes.ts';
import { everything } from '../testing/everything.ts';
import { rally } from '../testing/game.ts';
import { trackOf } from '../tracks/build.ts';
import { planOf } from '../tracks/index.ts';
import { encodeTrack } from './code.ts';
import { medalsOf, medalWon } from './medals.ts';

const track = ring();
const trial = runOf('rally', { mode: 'trial', track });

describe('E3: a run carries its track', () => {
  it.each(['trial', 'race', 'versus'])('in a %s, through a link and a file', async (mode) => {
    const run = runOf('rally', { mode, track });
    expect(readRunFile(bytesOf(writeRunFile(run))).options.track).toBe(track);
    const { status, game } = await judge(readLink(writeLink(run, 'https://example.org/')), { rests: false });
    expect(status).toBe('confirmed');
    expect(describeGame(game, run)).toContain('Ring');
  });

  it('and is the same drive under another name and look, but not on a moved corner', async () => {
    const on = (other) => judge({ ...trial, options: { ...trial.options, track: other } }, { rests: false });
    const look = { theme: 'mine', landmarks: [], tunnels: [{ from: 50, to: 90 }], towns: [] };
    expect((await on(ring({ name: 'Other', look }))).status).toBe('confirmed');
    expect((await on(ring({ size: 1 }))).status).toBe('edited');
  });

  it.each([
    [ring({ crates: [1999] }), 'Row of crates 1: It lies beyond the end of the lap.'],
    [track.slice(0, -1), 'cut short'],
    [`${track}-mirror`, 'it does not unpack to a track'],
  ])('and is refused by name if that is unfit', async (unfit, reason) => {
    await expect(judge({ ...trial, options: { ...trial.options, track: unfit } })).rejects.toThrow(reason);
  });
});

it('its mirror image turns the other way, and has records of its own', () => {
  const options = { ...completeOptions(rally, { mode: 'trial', track }), mirror: 'on' };
  const { plan } = rally.start(options, 1).race.track;
  expect(plan.corners.map(({ x }) => x)).toEqual([0, -100, -100, 0]);
  expect(rally.board(options).key).toBe(`trial/${plan.key}/1`);
  expect(plan.key).toBe(`${planOf(track).key}-mirror`);
});

it('a snapshot keeps the look of its own game, when another has the same driving', () => {
  const game = rally.start(completeOptions(rally, { track }), 1);
  const snapshot = game.snapshots.take();
  rally.start(completeOptions(rally, { track: ring({ name: 'Twin' }) }), 1);
  game.snapshots.restore(snapshot);
  expect(game.race.track.plan.name).toBe('Ring');
});

it('its medals are the computer’s times, once they are worked out, and no result names one', async () => {
  const plan = planOf(track);
  expect([medalsOf(plan), medalWon(plan, 1)]).toEqual([undefined, undefined]);
  await inSlices(trackCodes.timeMedals(track), {});
  const { gold, bronze } = medalsFor(trackOf(track));
  expect([gold, gold + 1, bronze + 1].map((time) => medalWon(plan, time))).toEqual(['gold', 'silver', undefined]);
  expect(runOf('rally', { mode: 'trial', track }).result).toEqual(trial.result);
  expect(trial.result.trial.medal).toBeNull();
});

describe('a test drive', () => {
  const startAt = async (code, distance) => {
    const game = await withRules({ ...rally, loadRules: async () => trackCodes.rulesFrom(distance) });
    return { game, options: completeOptions(game, { mode: 'trial', track: code }) };
  };

  it.each([0, 3, 20, 60, 250, 385])('from %i m starts just before there, and counts no short lap', async (distance) => {
    const { game, options } = await startAt(track, distance);
    const { race } = game.start(options, 1);
    const { length } = race.track;
    expect((distance - race.Ground[race.karts()[0]].distance + length) % length).toBeCloseTo(6, 0);
    const { result, events } = autoplay(game, options, 1);
    const [first, ...others] = result.races[0].rows[0].laps;
    expect(first).toBeGreaterThan(0.9 * Math.min(...others));
    expect(events.filter(({ type }) => type === 'warning' || type === 'rescue')).toEqual([]);
  });

  it('from a gorge starts with a run-up to its ramp', async () => {
    const [{ from, to }] = everything.jumps;
    const { game, options } = await startAt(encodeTrack(everything), to + 5);
    const { race } = game.start(options, 1);
    expect(race.Ground[race.karts()[0]].distance).toBeCloseTo(from - 66, 0);
  });
});
