import { formatTime, PAUSE } from '@sundown/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { preferences } from '../../../input/preferences.ts';
import { STEP, HAND_OVER } from '../../contract.ts';
import { ActionType } from '../rules/world/controls.ts';
import { stage } from '../testing/stage.ts';
import { viewSetup } from '../testing/view-setup.ts';
import { createFollowing } from '../view/camera/following.ts';
import { createCircuit } from '../view/circuit.ts';
import { lapGaps } from '../view/karts/ghost-result.ts';
import { createPlayback } from '../view/playback.ts';
import { podiumPlaces } from '../view/podium/places.ts';
import { createDashboard, READ_EVERY } from './dashboard.ts';
import { headline } from './words.ts';

vi.mock('../../../audio/audio.ts');
vi.mock('../../../ui/announce.ts');
vi.mock('../../../stage/motion.ts');

/** Begins a HUD on a staged game as it stands. `show` runs both for a time. */
function watch(scene, chosen, more = {}) {
  const { simulation } = scene;
  const setup = viewSetup(chosen, more);
  const play = {
    ...setup,
    simulation,
    send: (command) => scene.send(command),
    setSpeed() {},
    best() {},
    isRanked: () => true,
  };
  const following = createFollowing(setup);
  const dashboard = createDashboard(
    play,
    createCircuit(setup, following.mostViewports),
    createPlayback(play),
    following,
  );
  let told = scene.events.length;
  function frame(elapsed = STEP) {
    const events = scene.events.slice(told);
    told = scene.events.length;
    dashboard.update({ race: simulation.race, events, clock: 0 }, { screen: 'playing', elapsed });
  }
  frame(0);
  return { ...dashboard, dashboard, gauges: dashboard.gauges.value, show: (duration) => scene.run(duration, frame) };
}

const nearLine = ({ race, put, you }, lap = 3) => put(you, lap * race.track.length - 1, { speed: 25 });

it('carries no notice over to a cup’s next race', { timeout: 30_000 }, () => {
  const scene = stage({ mode: 'cup' }, { rivals: true });
  const { gauges, show } = watch(scene, { mode: 'cup' });
  nearLine(scene);
  show(80);
  expect(gauges[0].notice.value.text).toBe('1st!');
  for (const name of ['skip', 'goOn']) {
    scene.tap(name);
    show(STEP);
  }
  expect(gauges[0].notice.value).toBeUndefined();
});

it('shows the clock and a kart’s own news in the very frame, though the rest waits for its turn', () => {
  const scene = stage({ mode: 'trial' });
  const { gauges, show } = watch(scene, { mode: 'trial' });
  const { time, lap } = scene.race.timing.Racer;
  nearLine(scene, 1);
  for (let step = 0; step < 12; step++) {
    show(STEP);
    expect(gauges[0].raceTime.value).toBe(formatTime(time[scene.you]));
    expect(gauges[0].lap.value).toBe(lap[scene.you]);
  }
  expect(lap[scene.you]).toBe(2);
});

it('tells the second player why there are 90 s left, and when they are up', () => {
  const scene = stage({ mode: 'versus' });
  const { gauges, show } = watch(scene, { mode: 'versus' });
  nearLine(scene);
  show(80);
  expect(gauges[1].notice.value).toMatchObject({ text: '90 s to finish', detail: 'Player 1 is home' });
  expect(gauges.map(({ secondsLeft }) => secondsLeft.value)).toEqual([undefined, 90]);
  show(90_000);
  expect(gauges[1].notice.value.text).toBe('Out of time');
});

it('offers a way out after 3 s without headway, though auto-accelerate keeps the kart moving', () => {
  const usual = preferences.value;
  preferences.value = { ...usual, autoAccelerate: 'always' };
  onTestFinished(() => void (preferences.value = usual));
  const scene = stage();
  const { gauges, show } = watch(scene, { mode: 'trial' });
  function warningAfter(duration) {
    for (let left = duration; left > 0; left -= 80) {
      // Back to the same spot, with the accelerator as the rules left it.
      const { throttle } = scene.race.Motion[scene.you];
      scene.put(scene.you, 10, { speed: 5 });
      scene.race.Motion[scene.you].throttle = throttle;
      show(80);
    }
    return gauges[0].warning.value;
  }
  expect([warningAfter(2800), warningAfter(400)]).toEqual([undefined, 'stalled']);
});

it('says that dynamite is still lit after a pause', () => {
  const scene = stage({ mode: 'race' });
  const { gauges, show } = watch(scene, { mode: 'race' });
  scene.give(scene.you, 'dynamite');
  scene.press({ item: true });
  show(80);
  scene.send({ player: 0, type: PAUSE, value: 0 }, { player: 0, type: ActionType.item, value: 0 });
  show(READ_EVERY);
  expect(gauges[0].notice.value.text).toMatch(/Still lit/);
});

describe('begun on a game under way', () => {
  it('tells of no lap again, and turns off an auto-accelerate that the settings no longer ask for', () => {
    const scene = stage();
    scene.send({ player: 0, type: ActionType.autoAccelerate, value: 1 });
    nearLine(scene, 1);
    scene.run(200);
    const { gauges, show } = watch(scene, { mode: 'trial' });
    show(2 * STEP);
    expect([gauges[0].lap.value, gauges[0].notice.value]).toEqual([2, undefined]);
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

describe('the camera', () => {
  const followed = ({ gauges }) => gauges.value.map(({ seat }) => seat);

  it('stays with a driver, is free while they wait, and comes back for the next race', { timeout: 30_000 }, () => {
    const scene = stage({ mode: 'cup' }, { rivals: true });
    const { dashboard, following, canFollow, show } = watch(scene, { mode: 'cup' });
    expect(canFollow.value).toBe(false);
    nearLine(scene);
    show(1600);
    following.move(-1);
    show(STEP);
    const [{ place, lap }] = dashboard.gauges.value;
    expect([canFollow.value, followed(dashboard), place.value > 1, lap.value]).toEqual([true, [5], true, 1]);
    for (const name of ['skip', 'goOn']) {
      scene.tap(name);
      show(STEP);
    }
    expect([canFollow.value, followed(dashboard)]).toEqual([false, [0]]);
  });

  it.each([false, true])('is free while the computer drives for somebody, but not in a room: %s', (isLive) => {
    const scene = stage({ mode: 'race' }, { rivals: true });
    const { canFollow, show } = watch(scene, { mode: 'race' }, { isLive });
    scene.send({ player: 0, type: HAND_OVER, value: 1 });
    show(1600);
    expect(canFollow.value).toBe(!isLive);
  });

  it.each([
    [[2], [[2], [3], [4], [5], [0], [1], [2]]],
    [
      [1, 4],
      [[1, 4], [0], [1], [2], [3], [4], [5], [1, 4]],
    ],
    [[], [[0], [1]]],
    [
      [1, 2, 3, 4, 5],
      [[1], [2]],
    ],
  ])('of a screen that shows the seats %j goes round them all', (shown, round) => {
    const { dashboard, following } = watch(stage({ mode: 'race' }), { mode: 'race' }, { shown, watching: true });
    for (const seats of round) {
      expect(followed(dashboard)).toEqual(seats);
      following.move(1);
    }
  });
});

it('shows that a computer has a seat, for as long as it has', () => {
  const scene = stage({ mode: 'versus' });
  const { gauges, show } = watch(scene, { mode: 'versus' });
  for (const value of [1, 0]) {
    scene.send({ player: 1, type: HAND_OVER, value });
    show(READ_EVERY);
    expect(gauges.map(({ isHandedOver }) => isHandedOver.value)).toEqual([false, value === 1]);
  }
});

describe('the results', () => {
  const row = (character, place) => ({ character, place, time: 1000 * place });

  it.each([
    [[row('doc', 1), row('sheriff', 4)], [0, 1], 'Player 2 wins!'],
    [[row('ruby', 1), row('sheriff', 5), row('doc', 6)], [0, 1], 'Player 1 beats Player 2'],
    [[row('sheriff', 2), row('doc', 2)], [0, 1], 'Dead heat!'],
    [[row('sheriff', 1), row('doc', 2)], [1], '2nd place'],
    [[row('ruby', 1), row('sheriff', 2)], [], 'ruby wins!'],
  ])('are headed for the seats that are shown, and claim a win only for first place', (rows, shown, expected) => {
    expect(headline({ races: [{ rows }] }, viewSetup({ mode: 'versus' }, { shown }))).toBe(expected);
  });

  it('give a retired time trial no place and no step', () => {
    const { simulation, tap, run } = stage();
    tap('retire');
    run(STEP);
    expect(podiumPlaces(simulation.result(), viewSetup({ mode: 'trial' }))).toMatchObject([
      { place: undefined, step: undefined },
    ]);
  });

  it('give the gap to the ghost that each lap made', () => {
    expect(lapGaps([50, 100, 120, 300, 0, -200])).toEqual([100, 200, -500]);
  });
});
