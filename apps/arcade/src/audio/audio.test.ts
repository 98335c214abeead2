import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import loops from '../../../../assets/loops.json' with { type: 'json' };
import { SOUNDS } from './sounds.ts';
import { openPage } from './testing/fake-browser.ts';

const NAMES = Object.keys(SOUNDS);
const filesOf = (page) => page.heard().map((sound) => sound.file);

async function openReadyPage(options = {}) {
  const page = await openPage(options);
  await page.loadSounds(NAMES);
  await page.tap();
  return page;
}

test('every name has a file, every file a name, and just the loops have loop points', () => {
  const files = readdirSync(new URL('../../../../assets/sounds', import.meta.url));
  expect(new Set(files)).toEqual(new Set(NAMES.flatMap((name) => [`${name}.ogg`, `${name}.mp3`])));
  for (const name of NAMES) expect(`sounds/${name}` in loops, name).toBe(SOUNDS[name] === 'loop');
});

describe('loading', () => {
  test('fetches each file once, and reports progress', async () => {
    const page = await openPage();
    const progress = [];
    await Promise.all([page.loadSounds(['lap', 'go'], (share) => progress.push(share)), page.loadSounds(['lap'])]);
    expect(page.requested).toEqual(['sounds/lap.ogg', 'sounds/go.ogg']);
    expect(progress).toEqual([0.5, 1]);
  });

  test('turns to MP3 when the Ogg fails', async () => {
    const page = await openReadyPage({ answer: (file) => (file.endsWith('.ogg') ? 404 : 200) });
    page.playSound('lap');
    expect(filesOf(page)).toEqual(['sounds/lap.mp3']);
  });

  test.each([404, 'offline'])('survives %s, and the next tap restores sound with nothing queued', async (failure) => {
    let status = failure;
    const page = await openReadyPage({ answer: () => status });
    page.playSound('lap');
    page.startLoop('engine');
    await page.settle();
    expect(page.heard()).toEqual([]);
    status = 200;
    await page.tap();
    page.playSound('go');
    expect(filesOf(page)).toEqual(['sounds/engine.ogg', 'sounds/go.ogg']);
  });

  test('does not ask at every tap for a file that stays missing, but a game’s loading does', async () => {
    const page = await openPage({ answer: () => 404 });
    const attempts = () => page.requested.filter((file) => file === 'sounds/lap.ogg').length;
    await page.loadSounds(['lap']);
    for (let tap = 0; tap < 20; tap++) await page.tap();
    expect(attempts()).toBe(5);
    await page.loadSounds(['lap']);
    expect(attempts()).toBe(6);
  });

  test('a tap restores a file however often it has failed, once three seconds have passed', async () => {
    let status = 404;
    const page = await openReadyPage({ answer: () => status });
    for (let tap = 0; tap < 20; tap++) await page.tap();
    status = 200;
    await vi.advanceTimersByTimeAsync(3000);
    await page.tap();
    page.playSound('lap');
    expect(filesOf(page)).toEqual(['sounds/lap.ogg']);
  });

  test('waits no more than ten seconds for a stalled request', async () => {
    const page = await openPage({ answer: () => 'never' });
    const onLoad = vi.fn();
    void page.loadSounds(['lap']).then(onLoad);
    await vi.advanceTimersByTimeAsync(9999);
    expect(onLoad).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(onLoad).toHaveBeenCalled();
  });

  test('without Web Audio, everything is quietly skipped', async () => {
    const page = await openReadyPage({ hasWebAudio: false });
    page.setMix({ music: 0.5 });
    page.playSound('lap');
    page.startLoop('engine').set({ rate: 2 });
    page.playMusic('town');
    page.stopLoops();
    await page.settle();
    expect(page.requested).toEqual([]);
  });
});

describe('locked audio', () => {
  test('drops effects instead of saving them up, and still plays after an idle minute', async () => {
    const page = await openPage();
    await page.loadSounds(['shot']);
    for (let count = 0; count < 50; count++) page.playSound('shot');
    await page.tap();
    expect(page.heard()).toEqual([]);
    page.pass(60);
    page.playSound('shot');
    expect(filesOf(page)).toEqual(['sounds/shot.ogg']);
  });

  test('comes back at the next tap after an interruption and a refused resume', async () => {
    const page = await openReadyPage();
    page.context.refusesResume = true;
    page.context.become('interrupted');
    page.playSound('shot');
    await page.tap();
    expect(page.context.state).toBe('interrupted');
    page.context.refusesResume = false;
    await page.tap();
    page.playSound('lap');
    expect(filesOf(page)).toEqual(['sounds/lap.ogg']);
  });

  test('is woken for a pad, which sends no event', async () => {
    const page = await openPage();
    page.playMusic('town');
    page.activation.hasBeenActive = true;
    page.playSound('click');
    await page.settle();
    expect(filesOf(page)).toEqual(['music/town.ogg']);
  });

  test('a hidden tab is silent, whatever it asks for', async () => {
    const page = await openReadyPage();
    page.playMusic('town');
    await page.settle();
    await page.setHidden(true);
    page.playSound('lap');
    await page.settle();
    expect(page.heard()).toEqual([]);
    await page.setHidden(false);
    expect(filesOf(page)).toEqual(['music/town.ogg']);
  });
});

describe('effects', () => {
  test('a cue plays exactly as asked, and a noise a little differently each time', async () => {
    const page = await openReadyPage();
    page.playSound('draw', { volume: 0.5, rate: 1.25, pan: -1 });
    for (let count = 0; count < 3; count++) page.playSound('shot');
    const [draw, ...shots] = page.heard();
    expect(draw).toEqual({ file: 'sounds/draw.ogg', volume: 0.5, rate: 1.25, pan: -1 });
    expect(new Set(shots.map((shot) => shot.rate)).size).toBe(3);
    for (const shot of shots) expect(Math.abs(shot.rate - 1)).toBeLessThanOrEqual(0.05);
  });

  test('four of one sound play at once, and twenty in all, with cues the last to go', async () => {
    const page = await openReadyPage();
    page.playSound('finish');
    for (let count = 0; count < 9; count++) page.playSound('coin', { pan: count / 10 });
    expect(page.heard().map((sound) => sound.pan)).toEqual([0, 0.5, 0.6, 0.7, 0.8]);
    for (const name of NAMES) if (SOUNDS[name] === 'noise') page.playSound(name);
    expect(page.heard()).toHaveLength(20);
    expect(filesOf(page)).toContain('sounds/finish.ogg');
  });

  test('the mix has separate volumes and a mute, and refuses nonsense', async () => {
    const page = await openReadyPage();
    page.playMusic('town');
    await page.settle();
    page.playSound('coin');
    page.setMix({ music: 0.5 });
    expect(page.heard().map((sound) => sound.volume)).toEqual([0.25, 1]);
    page.setMix({ effects: 0 });
    expect(filesOf(page)).toEqual(['music/town.ogg']);
    page.setMix({ muted: true });
    expect(page.heard()).toEqual([]);
    expect(() => page.setMix({ music: 50 })).toThrow('The music volume must be 0 to 1, not 50');
  });
});

describe('loops', () => {
  test('wait for the unlock and start as last set, unless they were stopped', async () => {
    const page = await openPage();
    page.startLoop('engine').set({ volume: 0.5, rate: 2 });
    page.startLoop('skid').stop();
    await page.settle();
    await page.tap();
    await page.tap();
    expect(page.heard()).toEqual([{ file: 'sounds/engine.ogg', volume: 0.5, rate: 2, pan: 0 }]);
  });

  test('can be set every frame without timers, and tame wild values', async () => {
    const page = await openReadyPage();
    const engine = page.startLoop('engine');
    await page.settle();
    const [timers, { playbackRate }] = [vi.getTimerCount(), page.context.sources[0]];
    const { changes } = playbackRate;
    for (let frame = 0; frame < 100; frame++) engine.set({ rate: 1.5 });
    expect([vi.getTimerCount(), playbackRate.changes]).toEqual([timers, changes + 1]);
    engine.set({ rate: 0, pan: Infinity, volume: NaN });
    expect(page.heard()).toEqual([{ file: 'sounds/engine.ogg', volume: 1, rate: 0.25, pan: 1 }]);
  });

  test('are held for a pause and ended by a quit, which also ends the hold', async () => {
    const page = await openReadyPage();
    const engine = page.startLoop('engine');
    await page.settle();
    page.holdLoops(true);
    page.playSound('click');
    expect(filesOf(page)).toEqual(['sounds/click.ogg']);
    page.pass(5);
    page.holdLoops(false);
    expect(filesOf(page)).toEqual(['sounds/engine.ogg']);
    page.holdLoops(true);
    page.stopLoops();
    engine.set({ volume: 0.5 });
    page.startLoop('fuse');
    await page.tap();
    expect(filesOf(page)).toEqual(['sounds/fuse.ogg']);
  });
});

describe('music', () => {
  test('is fetched only when it could be heard, and loops between its points', async () => {
    const page = await openPage();
    page.setMix({ muted: true });
    page.playMusic('town');
    await page.tap();
    expect(page.requested).toEqual([]);
    page.setMix({ muted: false });
    await page.settle();
    const { start, length } = loops['music/town'];
    expect(page.context.sources).toMatchObject([
      { loop: true, loopStart: start / 1000, loopEnd: (start + length) / 1000 },
    ]);
  });

  test('plays only the last theme asked for', async () => {
    const page = await openReadyPage();
    for (const theme of ['town', 'rally', 'town', 'pairs']) page.playMusic(theme);
    await page.settle();
    expect(filesOf(page)).toEqual(['music/pairs.ogg']);
    page.playMusic(undefined);
    expect(page.heard()).toEqual([]);
  });

  test('is hushed, or hurried by a whole tone, until the theme changes', async () => {
    const page = await openReadyPage();
    page.playMusic('rally');
    page.setMusicMood('hurried');
    await page.settle();
    expect(page.heard()[0].rate).toBeCloseTo(1.1225);
    page.setMusicMood('hushed');
    expect(page.heard()).toMatchObject([{ volume: 0.2, rate: 1 }]);
    page.playMusic('town');
    await page.settle();
    expect(page.heard()).toMatchObject([{ volume: 1, rate: 1 }]);
  });

  test('ducks under cues until the last has passed, but not under noises', async () => {
    const page = await openReadyPage();
    const musicVolume = () => page.heard()[0].volume;
    page.playMusic('rally');
    await page.settle();
    page.playSound('bump');
    expect(musicVolume()).toBe(1);
    page.playSound('lap');
    page.pass(0.5);
    page.playSound('finish');
    page.pass(0.5);
    expect(musicVolume()).toBeLessThan(0.5);
    page.pass(0.5);
    expect(musicVolume()).toBe(1);
  });
});
