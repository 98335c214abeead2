import { createSession } from '@sundown/core';
import { STEP } from '../../apps/arcade/src/games/contract.ts';
import { rally } from '../../apps/arcade/src/games/rally/testing/game.ts';
import { ActionType } from '../../apps/arcade/src/games/rally/rules/world/controls.ts';
import { hasFinished, isPersonsKart } from '../../apps/arcade/src/games/rally/rules/world/readouts.ts';
import { DRIVERS, keyboardFor, optionsFor } from '../../apps/arcade/src/games/rally/testing/drive.ts';

/** Milliseconds a frame. The driver looks once in each. */
export const FRAME = 48;

const KEYS = {
  alone: [
    { left: 'ArrowLeft', right: 'ArrowRight', accelerate: 'ArrowUp', drift: 'Space', item: 'KeyX', spur: 'KeyC' },
  ],
  shared: [
    { left: 'KeyA', right: 'KeyD', accelerate: 'KeyW', drift: 'Space', item: 'KeyE', spur: 'KeyQ' },
    { left: 'ArrowLeft', right: 'ArrowRight', accelerate: 'ArrowUp', drift: 'Slash', item: 'Period', spur: 'Comma' },
  ],
};

/** Only steers, with a finger resting on the accelerator. */
export function steerer(track) {
  const novice = DRIVERS.novice(track);
  return (sight) => ({ ...novice(sight), accelerate: true });
}

/**
 * Drives the page's race by real key presses. The page shows no state to read, so the driver watches a twin: the same
 * rules and seed, run here on the same presses at the same times. Create it just after Play.
 * `work(name, isDown)` takes the keyboard's place.
 */
export function takeTheWheel(
  arcade,
  chosen,
  seed,
  createDriver = steerer,
  work,
  twin = rally.start(optionsFor(chosen), seed),
) {
  const session = createSession(twin, { step: STEP });
  const keys = chosen.mode === 'versus' ? KEYS.shared : KEYS.alone;
  const hands = keys.map((_, player) => keyboardFor(twin, createDriver, player));
  /** Each event, with the play time of the frame that showed it. */
  const events = [];
  let now = 0;
  let pageTime = 0;
  session.frame(now);

  async function catchUp() {
    if (now > pageTime) await arcade.advance(now - pageTime, FRAME);
    pageTime = now;
  }

  async function press(command) {
    // The page sends auto-accelerate by itself, so it has no key.
    const [name, code] =
      Object.entries(keys[command.player]).find(([known]) => ActionType[known] === command.type) ?? [];
    await catchUp();
    if (name) await (work?.(name, command.value > 0) ?? arcade.page.keyboard[command.value ? 'down' : 'up'](code));
    session.send(command, now);
  }

  return {
    twin,
    events,
    /** Drives up to the first frame after which `isDone(race, time)` holds. */
    async until(isDone) {
      while (!isDone(twin.race, now) && !twin.result()) {
        for (const command of hands.flatMap((look) => look())) await press(command);
        now += FRAME;
        events.push(...session.frame(now).map((event) => ({ ...event, shownAt: now })));
      }
      await catchUp();
    },
    /** The twin's result, for when no more presses can change it. */
    finishAlone() {
      session.skipTo(Infinity);
      return twin.result();
    },
  };
}

export const playersFinished = (race) =>
  race.karts().every((kart) => !isPersonsKart(race, kart) || hasFinished(race, kart));

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
