import { describe, expect, it } from 'vitest';
import { runToEnd, startComputerRace } from './rules/computer-race.ts';
import { hasFinished, isRacing } from './rules/world/readouts.ts';
import { drive, DRIVERS } from './testing/drive.ts';
import { createGoodDriver } from './testing/drivers.ts';
import { stage, TRACKS } from './testing/stage.ts';
import { trackOf } from './tracks/build.ts';
import { CUPS } from './tracks/index.ts';

const FULL = Boolean(process.env.FULL);
const KARTS = ['mustang', 'jackrabbit', 'bison'];
const SAMPLED_KARTS = FULL ? KARTS : ['mustang'];
const SAMPLED_TRACKS = FULL ? TRACKS : ['main-street'];
const LEVELS = FULL ? ['easy', 'normal', 'hard'] : ['normal'];
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The full run prints the figures that the manual quotes. */
const report = (...figures) => FULL && console.info(...figures);

const trials = new Map();
function trial(driver, track, kart, mirror = 'off') {
  const key = `${driver} ${track} ${kart} ${mirror}`;
  if (!trials.has(key)) {
    const { you, result } = drive(DRIVERS[driver], { mode: 'trial', track, kart, mirror });
    trials.set(key, { ...you, ...result.tallies[0], medal: result.trial.medal });
  }
  return trials.get(key);
}

describe.each(TRACKS)('on %s', (track) => {
  it.each(SAMPLED_KARTS)('a novice finishes in a %s without rescue, in laps of 25 to 45 s', (kart) => {
    const { rescues, laps, medal } = trial('novice', track, kart);
    expect([rescues, laps.length, medal]).toEqual([0, 3, 'bronze']);
    expect(Math.max(...laps)).toBeLessThanOrEqual(45_000);
    expect(Math.min(...trial('drifter', track, kart).laps)).toBeGreaterThanOrEqual(25_000);
  });

  it.each(SAMPLED_KARTS)('drifting a %s is 5 to 10% faster, and gold needs it', (kart) => {
    const [plain, drifter] = [trial('plain', track, kart), trial('drifter', track, kart)];
    const gain = 1 - drifter.time / plain.time;
    report(track, kart, 'novice', trial('novice', track, kart).time, 'plain', plain.time, 'drifting', drifter.time);
    expect(gain).toBeGreaterThanOrEqual(0.05);
    expect(gain).toBeLessThanOrEqual(0.1);
    expect([plain.medal, drifter.medal]).toEqual(['silver', 'gold']);
  });

  it.runIf(FULL).each(KARTS)('its mirror image is as kind to a novice, and as fast, in a %s', (kart) => {
    expect(trial('novice', track, kart, 'on')).toMatchObject({ rescues: 0, medal: 'bronze' });
    expect(Math.abs(trial('plain', track, kart, 'on').time / trial('plain', track, kart).time - 1)).toBeLessThan(0.01);
  });
});

it('each kart is the fastest on some track, or within 2% of it', () => {
  const lag = (kart, track) =>
    trial('drifter', track, kart).time / Math.min(...KARTS.map((each) => trial('drifter', track, each).time));
  for (const kart of KARTS)
    expect(Math.min(...SAMPLED_TRACKS.map((track) => lag(kart, track)))).toBeLessThanOrEqual(1.02);
});

describe.each(CUPS.frontier.map(({ key }) => key))('the hazards of %s', (track) => {
  it.each(SAMPLED_KARTS)('cost a %s that ignores them at least 3%', (kart) => {
    const blind = (built) => createGoodDriver(built, { drifts: true, heeds: false });
    const loss = drive(blind, { mode: 'trial', track, kart }).you.time / trial('drifter', track, kart).time - 1;
    report(track, kart, 'ignoring the hazards loses', loss);
    expect(loss).toBeGreaterThanOrEqual(0.03);
  });

  it.runIf(FULL)('hit an Outlaw less often than a Greenhorn', { timeout: 600_000 }, () => {
    const [easy, normal, hard] = LEVELS.map((level) => {
      const seats = ['sheriff', 'ruby', 'slim', 'bull', 'dolores', 'gus'].map((character) => ({
        character,
        computer: level,
      }));
      let hits = 0;
      for (const seed of seeds(5)) {
        const rally = startComputerRace(trackOf(track), seats, seed);
        runToEnd(rally, (event) => (hits += Number(event.type === 'struck' && isRacing(rally.race, event.kart))));
      }
      return hits / (5 * seats.length);
    });
    report(track, 'hits in a race', easy, normal, hard);
    expect(hard).toBeLessThan(easy);
  });
});

it('the shortcut pays only with a boost', () => {
  const lap = (cuts, spurs) =>
    drive((track) => createGoodDriver(track, { drifts: true, cuts, spurs }), { mode: 'trial', track: 'dune-flats' }).you
      .laps[1];
  const [boosted, unboosted] = [true, false].map((spurs) => lap(false, spurs) - lap(true, spurs));
  report('the shortcut saves', boosted, 'with the spur, and without', unboosted);
  expect(boosted).toBeGreaterThan(300);
  expect(unboosted).toBeLessThan(-300);
});

/** The share of the time in the lead for which a rival is within 60 m, which is about two seconds. */
function shareInCompany(createDriver, track, seed) {
  const { race, you, driveUntil } = stage({ mode: 'race', track, level: 'easy' }, { seed, rivals: true });
  const leads: number[] = [];
  driveUntil(createDriver, () => {
    const rivals = race.karts().flatMap((kart) => (kart === you ? [] : race.Travel[kart].travelled));
    leads.push(race.Travel[you].travelled - Math.max(...rivals));
    return hasFinished(race, you);
  });
  return leads.filter((lead) => lead > 0 && lead < 60).length / leads.filter((lead) => lead > 0).length;
}

describe.each(SAMPLED_TRACKS)('against rivals on %s', { timeout: 600_000 }, (track) => {
  function races(driver, level) {
    const all = seeds(FULL ? 20 : 1).map((seed) => {
      const { you, result } = drive(DRIVERS[driver], { track, level }, seed);
      return { place: you.place, rescues: result.tallies[0].rescues };
    });
    report(track, driver, level, 'places', all.map(({ place }) => place).join(' '));
    return all;
  }
  const share = (all, test) => all.filter(test).length / all.length;

  it.each(LEVELS)('every %s rival finishes', (level) => {
    for (const seed of seeds(FULL ? 50 : 1)) {
      // The player's kart stays on the grid, as something to drive round, until the rivals are home.
      const { race, runUntil } = stage({ mode: 'race', track, level }, { seed, rivals: true });
      const home = () => race.karts().filter((kart) => hasFinished(race, kart)).length;
      expect(runUntil(() => home() === 5)).toBeLessThan(180_000);
    }
  });

  it('a novice needs no rescue, and is in the top three on the easiest level more often than not', () => {
    const all = races('novice', 'easy');
    expect(share(all, ({ rescues }) => rescues > 0)).toBe(0);
    expect(share(all, ({ place }) => place <= 3)).toBeGreaterThan(0.5);
  });

  it.each(FULL ? ['novice', 'plain'] : ['plain'])(
    'a %s driver who leads on the easiest level has a rival close by',
    (driver) => {
      const shares = seeds(FULL ? 3 : 1).map((seed) => shareInCompany(DRIVERS[driver], track, seed));
      report(track, driver, 'has a rival within 60 m for', shares.join(' '));
      expect(shares.reduce((sum, each) => sum + each) / shares.length).toBeGreaterThan(0.75);
    },
  );

  it('a good driver does not win on the top level without drifting', () => {
    expect(share(races('plain', 'hard'), ({ place }) => place === 1)).toBe(0);
  });

  it('a good driver can win on the top level by drifting', () => {
    expect(share(races('drifter', 'hard'), ({ place }) => place === 1)).toBeGreaterThan(0);
  });
});
