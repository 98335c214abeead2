import { Pad } from '../../apps/arcade/src/input/control.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Taps on a device with a touch screen and clicks on any other, so that the page's prompts don't change. */
export const tapOrClick = ({ contextOptions }, target) => target[contextOptions.hasTouch ? 'tap' : 'click']();

export const pressButton = (arcade, name) => tapOrClick(arcade, arcade.button(name));

/** Runs in the page. As with a real pad, a page that has reloaded finds it again when it is next worked. */
async function workPad({ pad, isNew, list, steps = [] }) {
  if (isNew || !window.harness.pads?.[pad.index]) {
    const pads = (window.harness.pads ??= [null, null, null, null]);
    navigator.getGamepads = () => pads;
    const rumbles = [];
    pads[pad.index] = {
      ...pad,
      rumbles,
      timestamp: 0,
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      vibrationActuator: { playEffect: async (_kind, effect) => rumbles.push(effect) },
    };
    dispatchEvent(new Event('gamepadconnected'));
  }
  for (const [place, value] of steps) {
    window.harness.pads[pad.index][list][place] = value;
    await window.harness.frame(0);
  }
}

/** Plugs a pad into the open page. `axes` is where its sticks rest. Each change is followed by a frame of no length. */
export async function plugPad(
  { page },
  { index = 0, id = 'Test pad', mapping = 'standard', axes = [0, 0, 0, 0] } = {},
) {
  const pad = { index, id, mapping, axes };
  await page.evaluate(workPad, { pad, isNew: true });
  const change = (list, ...steps) => page.evaluate(workPad, { pad, list, steps });
  const step = (button, isDown) => [Pad[button] ?? button, { pressed: isDown, value: Number(isDown) }];
  return {
    hold: (button, isDown = true) => change('buttons', step(button, isDown)),
    press: (button) => change('buttons', step(button, true), step(button, false)),
    tilt: (axis, tilt) => change('axes', [axis, tilt]),
    /** The rumbles since the last call. */
    rumbles: () => page.evaluate((own) => window.harness.pads[own].rumbles.splice(0), index),
    unplug: () =>
      page.evaluate((own) => {
        if (window.harness.pads) window.harness.pads[own] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, index),
  };
}

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events. A finger is named by any word. */
export async function touchScreen({ page, context }) {
  const session = await context.newCDPSession(page);
  // With a listener that may cancel it, a touch is confirmed only once the page has had it.
  await page.evaluate(() => {
    for (const type of ['touchstart', 'touchend']) addEventListener(type, () => {}, { passive: false });
  });
  const fingers = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let touches = 0;

  /** Chromium has only sixteen touch ids, so they are used again. This skips any that a finger still holds. */
  function freeId() {
    const id = touches++ % 16;
    return [...fingers.values()].some((held) => held.id === id) ? freeId() : id;
  }
  async function down(finger, target) {
    fingers.set(finger, { id: freeId(), ...(target.boundingBox ? await centreOf(target) : target) });
    await send('touchStart', [...fingers.values()]);
  }
  async function up(finger) {
    const point = fingers.get(finger);
    fingers.delete(finger);
    await send('touchEnd', [point]);
  }
  return {
    down,
    up,
    async slide(finger, target) {
      Object.assign(fingers.get(finger), await centreOf(target));
      await send('touchMove', [...fingers.values()]);
    },
    async tap(target) {
      await down('tap', target);
      await up('tap');
    },
    async cancel() {
      if (fingers.size > 0) await send('touchCancel', []);
      fingers.clear();
    },
    /** Spreads two fingers from a point, and returns how far the page is zoomed afterwards. */
    async pinch({ x, y }) {
      const spread = (reach) => [-1, 1].map((side, id) => ({ id, x: x + side * reach, y }));
      await send('touchStart', spread(20));
      for (const reach of [40, 70, 100, 130]) await send('touchMove', spread(reach));
      await send('touchEnd', []);
      return page.evaluate(() => visualViewport.scale);
    },
  };
}

/** Runs in the page. The way from the focus to `target`, or nothing once it is there. */
function wayTo(target) {
  if (target === document.activeElement) return undefined;
  const [from, to] = [document.activeElement, target].map((element) => element.getBoundingClientRect());
  if (to.top >= from.bottom - 12) return 'down';
  if (to.bottom <= from.top + 12) return 'up';
  return to.left > from.left ? 'right' : 'left';
}

/** Moves the focus to `target` one `step(way)` at a time, as a player who looks at the screen would. */
export async function walkTo(target, step) {
  const element = await target.elementHandle();
  const path = [];
  for (let way; (way = await element.evaluate(wayTo)); await step(way)) {
    if (path.push(way) > 40) throw new Error(`The focus never came to ${target.toString()}: ${path.join()}`);
    // Left and right would only move a slider's knob.
    while (/left|right/.test(way) && (await element.evaluate(() => document.activeElement.type === 'range')))
      await step('up');
  }
}

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const PAD_DRIVING = { left: 'left', right: 'right', accelerate: 'rightTrigger' };

/** For each device, how a player who has nothing else chooses a control, shoots at a lane and drives. */
export const HANDS = {
  async keyboard({ page: { keyboard } }) {
    return {
      async choose(target) {
        await walkTo(target, (way) => keyboard.press(ARROWS[way]));
        await keyboard.press('Enter');
      },
      shoot: (lane) => keyboard.press(`Digit${lane}`),
    };
  },

  async touch(arcade) {
    const screen = await touchScreen(arcade);
    const thumbs = {};
    return {
      async choose(target) {
        await target.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
        await screen.tap(target);
      },
      shoot: (lane) => screen.tap(arcade.page.locator('.lane').nth(lane - 1)),
      async drive(name, isDown) {
        thumbs[name] ??= await centreOf(arcade.button(`Steer ${name}`));
        await (isDown ? screen.down(name, thumbs[name]) : screen.up(name));
      },
    };
  },

  async pad(arcade) {
    const pad = await plugPad(arcade);
    return {
      ...pad,
      async choose(target) {
        await walkTo(target, pad.press);
        await pad.press('south');
      },
      shoot: (lane) => pad.press(['west', 'south', 'east'][lane - 1]),
      drive: (name, isDown) => pad.hold(PAD_DRIVING[name], isDown),
    };
  },
};

/** Follows a link with the hands of one device. */
export async function enter(arcade, hands, name, screen) {
  await hands.choose(arcade.page.getByRole('link', { name }).last());
  await arcade.expectScreen(screen);
  await arcade.loaded();
}
