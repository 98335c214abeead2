import { PAUSE } from '@sundown/core';
import { describe, expect, it, vi } from 'vitest';
import { STEP } from '../../contract.ts';
import { Act } from '../rules/controls.ts';
import { optionsFor } from '../testing/drive.ts';
import { stage } from '../testing/stage.ts';
import { createCircuit } from '../view/circuit.ts';
import { honoursOf } from '../view/honours.ts';
import { createPlayback } from '../view/playback.ts';
import { lapGaps } from '../view/rival.ts';
import { createDashboard } from './dashboard.ts';
import { headline, nameOf } from './words.ts';

vi.mock('../../../audio/audio.ts');
vi.mock('../../../ui/announce.ts');
vi.mock('../../../stage/motion.ts');

/** Begins a HUD on a staged game as it stands. `show` runs both for a time. */
function watch(scene, chosen) {
  const { simulation } = scene;
  const options = optionsFor(chosen);
  const play = {
    simulation,
    options,
    send: (command) => scene.send(command),
    setSpeed() {},
    best() {},
    offer: vi.fn(),
  };
  const dashboard = createDashboard(play, createCircuit(options), createPlayback(play));
  let told = scene.events.length;
  function frame(elapsed = STEP) {
    const events = scene.events.slice(told);
    told = scene.events.length;
    dashboard.update({ race: simulation.race, events, clock: 0 }, { screen: 'playing', elapsed });
  }
  frame(0);
  return { ...dashboard, play, show: (duration) => scene.run(duration, frame) };
}

const nearLine = ({ race, put, you }, lap = 3) => put(you, lap * race.track.length - 1, { speed: 25 });

it('carries no notice over to a cup’s next race', { timeout: 30_000 }, () => {
  const scene = stage({ mode: 'cup' }, { rivals: true });
  const { gauges, show } = watch(scene, { mode: 'cup' });
  nearLine(scene);
  show(80);
  expect(gauges[0].news.value.text).toBe('1st!');
  for (const name of ['skip', 'goOn']) {
    scene.tap(name);
    show(STEP);
  }
  expect(gauges[0].news.value).toBeUndefined();
});

it('tells the second player why there are 90 s left, and when they are up', () => {
  const scene = stage({ mode: 'versus' });
  const { gauges, show } = watch(scene, { mode: 'versus' });
  nearLine(scene);
  show(80);
  expect(gauges[1].news.value).toMatchObject({ text: '90 s to finish', detail: 'Player 1 is home' });
  expect(gauges.map(({ secondsLeft }) => secondsLeft.value)).toEqual([undefined, 90]);
  show(90_000);
  expect(gauges[1].news.value.text).toBe('Out of time');
});

it('says that dynamite is still lit after a pause', () => {
  const scene = stage({ mode: 'race' });
  const { gauges, show } = watch(scene, { mode: 'race' });
  scene.give(scene.you, 'dynamite');
  scene.press({ item: true });
  show(80);
  scene.send({ player: 0, type: PAUSE, value: 0 }, { player: 0, type: Act.item, value: 0 });
  show(STEP);
  expect(gauges[0].news.value.text).toMatch(/Still lit/);
});

describe('begun on a game under way', () => {
  it('offers no lap again, and turns off an auto-accelerate that the settings no longer ask for', () => {
    const scene = stage();
    scene.send({ player: 0, type: Act.autoAccelerate, value: 1 });
    nearLine(scene, 1);
    scene.run(200);
    const { gauges, play, show } = watch(scene, { mode: 'trial' });
    show(2 * STEP);
    expect([gauges[0].lap.value, gauges[0].news.value, play.offer.mock.calls]).toEqual([2, undefined, []]);
    expect(scene.race.Input[scene.you].autoAccelerate).toBe(false);
  });

  it('shows the standings at once', () => {
    const scene = stage({ mode: 'cup' }, { rivals: true });
    nearLine(scene);
    scene.run(80);
    expect(watch(scene, { mode: 'cup' }).panel.value).toBe('live');
    scene.tap('skip');
    scene.run(STEP);
    expect(watch(scene, { mode: 'cup' }).panel.value).toBe('cup');
  });
});

describe('the results', () => {
  const row = (player, place) => ({ player, place, nickname: `Player ${player + 1}`, time: 1000 * place });

  it.each([
    [[row(1, 1), row(0, 4)], 'Player 2 wins!'],
    [[row(0, 5), row(1, 6)], 'Player 1 beats Player 2'],
    [[row(0, 2), row(1, 2)], 'Dead heat!'],
  ])('of two players claim a win only for first place, by the name in the table', (rows, expected) => {
    expect(headline({ races: [{ rows }] }, { mode: 'versus' })).toBe(expected);
    expect(nameOf(rows[0], { name: 'Kid' })).toBe(rows[0].nickname);
  });

  it('give a retired time trial no place and no step', () => {
    const { simulation, tap, run } = stage();
    tap('retire');
    run(STEP);
    expect(honoursOf(simulation.result())).toMatchObject([{ place: undefined, step: undefined }]);
  });

  it('give the gap to the ghost that each lap made', () => {
    expect(lapGaps([50, 100, 120, 300, 0, -200])).toEqual([100, 200, -500]);
  });
});
