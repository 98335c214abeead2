import { createSession, ghostPose } from '@sundown/core';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { replayAt } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { drive, DRIVERS, optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { photoFinish, stage } from '../testing/stage.ts';
import { planOf } from '../tracks/index.ts';
import { cupStandings } from './results/cup.ts';
import { medalFor } from './results/race-result.ts';
import { CONTROLS } from './world/controls.ts';
import { ghostOf } from './world/ghost.ts';
import { poseOf } from './world/pose.ts';

const ENTRANTS = rally.start(optionsFor(), 1).race.entrants;
const placings = ({ rows }) => rows.map(({ character, place }) => `${place} ${character}`);
const pointsFor = (...races) => cupStandings(ENTRANTS, races);

describe('the line', () => {
  it('tells apart two karts that cross in one step, and table, events and points agree', () => {
    const { outcome, seen } = photoFinish([0.15, 0.05]);
    expect(outcome.rows.slice(0, 2)).toMatchObject([
      { character: 'ruby', time: 2 },
      { character: 'sheriff', time: 6 },
    ]);
    expect(seen('finish').map(({ place, when }) => [place, when])).toEqual([
      [1, 8],
      [2, 8],
    ]);
    expect(pointsFor(outcome).slice(0, 3)).toMatchObject([
      { character: 'ruby', points: 10 },
      { character: 'sheriff', points: 7 },
      { points: 0 },
    ]);
  });

  it('gives karts that are exactly level one place and the same points', () => {
    const { outcome } = photoFinish([0.1, 0.1, 3]);
    expect(placings(outcome).slice(0, 3)).toEqual(['1 sheriff', '1 ruby', '3 slim']);
    expect(
      pointsFor(outcome)
        .slice(0, 3)
        .map(({ place, points }) => [place, points]),
    ).toEqual([
      [1, 10],
      [1, 10],
      [3, 5],
    ]);
  });

  it.each([1, 2, 3])('ranks a field of %i finishers ahead of all who retired', (count) => {
    const { rows } = photoFinish([1, 2, 3].slice(0, count)).outcome;
    expect(rows.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6].map((place) => Math.min(place, count + 1)));
    expect(rows.filter(({ time }) => time !== null)).toHaveLength(count);
  });

  it('is crossed once, however the keys are mashed, and the kart then drives itself', () => {
    const { simulation, race, you, put, tap, run, seen } = stage({ mode: 'race' });
    put(you, 3 * race.track.length - 1, { speed: 25 });
    run(80);
    run(6000, () => [...CONTROLS, 'retire', 'goOn'].forEach((name) => tap(name)));
    expect([seen('finish').length, seen('retire'), seen('rescue'), simulation.result()]).toEqual([
      1,
      [],
      [],
      undefined,
    ]);
    expect(race.Travel[you].travelled).toBeGreaterThan(3 * race.track.length + 100);
  });

  it('waits 90 s for a second player, who then ranks last with no time', () => {
    const { simulation, race, you, put, runUntil, seen } = stage({ mode: 'versus' });
    race
      .karts()
      .slice(2)
      .forEach((kart, index) => put(kart, 3 * race.track.length - 5 - 4 * index, { speed: 25 }));
    put(you, 3 * race.track.length - 0.1, { speed: 25 });
    runUntil(() => simulation.result());
    expect(seen('retire')).toMatchObject([{ kart: race.karts()[1], when: 90_008 }]);
    expect(simulation.result().races[0].rows.at(-1)).toMatchObject({ character: 'doc', place: 6, time: null });
  });
});

describe('a cup', () => {
  it('gives nothing for quitting, races the rivals to the line, and waits to go on', () => {
    const { simulation, tap, press, run, runUntil, seen } = stage({ mode: 'cup' }, { rivals: true });
    run(1000);
    tap('goOn');
    tap('retire');
    runUntil(() => simulation.state.phase === 'standings');
    const { rows } = simulation.state.races[0];
    expect(rows.at(-1)).toMatchObject({ character: 'sheriff', place: 6, time: null });
    expect(rows.slice(0, 5).map(({ laps }) => laps.length)).toEqual([3, 3, 3, 3, 3]);
    expect(cupStandings(simulation.race.entrants, simulation.state.races).map(({ points }) => points)).toEqual([
      10, 7, 5, 3, 2, 0,
    ]);

    press({ accelerate: true });
    run(10_000);
    expect(seen('next-race')).toEqual([]);
    tap('goOn');
    expect(runUntil(() => seen('go').length === 2)).toBe(3000);
    const { race } = simulation;
    expect([race.track.plan.key, race.timing.Racer.place[race.karts()[0]]]).toEqual(['dune-flats', 1]);
    run(8);
    expect(race.Motion[race.karts()[0]].throttle, 'a key held since the standings').toBe(1);
  });

  it('races the rivals to the line after a win by half a lap', () => {
    const { simulation, race, you, put, runUntil } = stage({ mode: 'cup' }, { rivals: true });
    const { length } = race.track;
    race
      .karts()
      .slice(1)
      .forEach((kart, index) => put(kart, 2.5 * length - 5 * index, { speed: 20 }));
    put(you, 3 * length - 1, { speed: 25 });
    runUntil(() => simulation.state.phase === 'standings');
    const [winner, ...rivals] = simulation.state.races[0].rows;
    expect(winner.character).toBe('sheriff');
    // No kart holds 50 m/s.
    for (const { time } of rivals) expect(time).toBeGreaterThan((1000 * length) / 2 / 50);
    expect(cupStandings(simulation.race.entrants, simulation.state.races).map(({ points }) => points)).toEqual([
      10, 7, 5, 3, 2, 1,
    ]);
  });

  it('breaks a tie in points by total time', () => {
    const race = (first, second) => ({
      rows: ENTRANTS.map((entrant, index) => ({
        ...entrant,
        ...([first, second][index] ?? { place: 3, time: null }),
      })),
    });
    const standings = pointsFor(
      race({ place: 1, time: 90 }, { place: 2, time: 91 }),
      race({ place: 2, time: 99 }, { place: 1, time: 90 }),
    );
    expect(standings.slice(0, 2)).toMatchObject([
      { character: 'ruby', place: 1, points: 17, gained: 10, time: 181 },
      { character: 'sheriff', place: 2, points: 17, gained: 7, time: 189 },
    ]);
  });
});

describe('a time trial', () => {
  const options = optionsFor({ mode: 'trial' });
  const { result, you, actions, events, simulation } = drive(DRIVERS.drifter, options);
  const ghost = ghostOf(JSON.parse(JSON.stringify(result)).trial);
  const pastLine = ({ z }) => simulation.race.track.slices[0].z - z;

  it('has laps that add up, and a split for every gate', () => {
    expect(you.laps.reduce((sum, lap) => sum + lap)).toBe(you.time);
    expect(events.filter(({ type }) => type === 'lap').map(({ lapTime }) => lapTime)).toEqual(you.laps);
    const gates = events.filter(({ type }) => type === 'checkpoint');
    expect(gates.map(({ index }) => result.trial.splits[index])).toEqual(gates.map(({ time }) => time));
    expect([gates.length, result.trial.splits.at(-1)]).toEqual([3 * simulation.race.track.gates.length, you.time]);
  });

  it.each([30, 60, 144])('has a ghost that keeps to the kart at %i Hz and arrives on its millisecond', (hz) => {
    let furthest = 0;
    const between = ({ race }) => {
      const [kart, shadow] = [poseOf(race.Pose, race.karts()[0]), ghostPose(ghost, race.state.time)];
      furthest = Math.max(furthest, Math.hypot(kart.x - shadow.x, kart.z - shadow.z));
    };
    const replayed = replayAt(rally, options, 1, actions, { hz, between });
    expect(replayed.result).toEqual(result);
    expect(furthest).toBeLessThan(0.15);
    expect(ghost.duration).toBe(you.time);
    expect(pastLine(ghostPose(ghost, you.time))).toBeCloseTo(0, 1);
    expect(pastLine(ghostPose(ghost, you.time - 1000 / hz))).toBeLessThan(-0.1);
  });

  it('has a ghost of at most 1.5 KB a minute, deflated', () => {
    const bytes = deflateSync(Buffer.from(result.trial.ghost, 'base64')).length;
    expect(bytes / (you.time / 60_000)).toBeLessThanOrEqual(1500);
  });

  it('gives a medal for a time that equals its limit', () => {
    const plan = { ...planOf('red-canyon'), medals: { gold: 90, silver: 100, bronze: 110 } };
    expect([90, 91, 100, 110, 111].map((time) => medalFor(plan, time))).toEqual([
      'gold',
      'silver',
      'silver',
      'bronze',
      null,
    ]);
  });

  it('offers its time and its best lap as records, by track and revision', () => {
    expect(rally.board(options)).toMatchObject({ key: 'trial/red-canyon/1', wins: 'lowest' });
    expect(rally.summarise(played(rally, options, result))).toMatchObject({
      score: you.time,
      feats: [{ measure: { key: 'lap/red-canyon/1' }, value: Math.min(...you.laps) }],
    });
  });

  it('offers no score and no ghost when it is abandoned', () => {
    const scene = stage(options);
    scene.run(1000);
    scene.tap('retire');
    scene.run(8);
    expect(scene.simulation.result().trial).toBeUndefined();
    expect(rally.summarise(played(rally, options, scene.simulation.result()))).toMatchObject({
      score: undefined,
      feats: [],
      stats: { finishes: 0 },
    });
  });

  it('is the same after a restart in the count-in, in a rescue or after the end', () => {
    for (const steps of [100, 520, Infinity]) {
      const rescue = { step: 500, at: 4000, player: 0, type: CONTROLS.indexOf('rescue'), value: 8 };
      createSession(rally.start(options, 1), { actions: steps === Infinity ? actions : [rescue] }).skipTo(steps);
      expect(replayAt(rally, options, 1, actions).result).toEqual(result);
    }
  });
});
