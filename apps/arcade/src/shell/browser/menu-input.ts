import { isForInputMethod } from '../../input/enter-key.ts';
import { playSound } from '../../audio/audio.ts';
import { Pad, type Control } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { frontDialog, isQuestionOpen, menuPads, moveFocus, type Direction } from '../../input/focus.ts';
import { connectedPads, type PadState } from '../../input/pads.ts';
import { offerPadPress } from '../../input/presses.ts';
import { stampOf } from '../../input/stamp.ts';
import { inputRouter } from '../../input/router.ts';
import { keepAwake } from './wake-lock.ts';

const ARROWS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAD_ARROWS = { [Pad.left]: 'ArrowLeft', [Pad.right]: 'ArrowRight', [Pad.up]: 'ArrowUp', [Pad.down]: 'ArrowDown' };
const STICK_THRESHOLD = 0.6;
/** Milliseconds until a held direction repeats, and between repeats. */
const REPEAT = { delay: 450, interval: 110 };

/** The event for Escape, or a pad's Start or B. Each screen decides what it does. */
export const BACK = 'sundown-back';

function goBack(stamp: number) {
  const dialog = frontDialog();
  if (dialog) dialog.close();
  else dispatchEvent(new CustomEvent(BACK, { detail: stamp }));
}

export function listenToMenuInput() {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey || isForInputMethod(event)) return;
    if (event.key === 'Escape' && !event.repeat) goBack(stampOf(event));
    const direction = ARROWS[event.key];
    const isOwnKey = event.target instanceof (direction?.[0] ? HTMLInputElement : HTMLSelectElement);
    if (!direction || isOwnKey || inputRouter.connected) return;
    event.preventDefault();
    moveFocus(direction);
  });
  // The browser keeps the Escape that ends full screen to itself.
  addEventListener('fullscreenchange', (event) => {
    if (!document.fullscreenElement && document.body.dataset.screen === 'playing') goBack(stampOf(event));
  });
  addEventListener('click', ({ target }) => {
    if (!inputRouter.connected && target instanceof Element && target.closest('a, button, input')) playSound('click');
  });
}

/** The buttons that are down, with the left stick standing in for the arrows. */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }: PadState): number[] {
  const down = [...buttons.keys()].filter((button) => buttons[button].pressed);
  if (Math.abs(x) > STICK_THRESHOLD) down.push(x < 0 ? Pad.left : Pad.right);
  else if (Math.abs(y) > STICK_THRESHOLD) down.push(y < 0 ? Pad.up : Pad.down);
  return down;
}

/** For each button that is down on each pad, when it counts as pressed again. */
const nextPress = new Map<string, number>();

/** Lets pads work the page's buttons, except with what the game in play has `taken`. */
export function readMenuPads(taken: readonly Control[], now: number) {
  const down = connectedPads().flatMap((pad) =>
    buttonsDown(pad).map((button) => ({ pad, button, key: `${pad.index} ${button}` })),
  );
  keepAwake(now, down.length > 0);
  for (const key of nextPress.keys()) if (!down.some((held) => held.key === key)) nextPress.delete(key);
  for (const { pad, button, key } of down) {
    if (now < (nextPress.get(key) ?? 0)) continue;
    const isRepeat = nextPress.has(key);
    const arrow = PAD_ARROWS[button as keyof typeof PAD_ARROWS];
    const isSteering = taken.some(({ stick }) => stick);
    const repeats = arrow && !isSteering && !menuPads.areIgnored;
    nextPress.set(key, repeats ? now + REPEAT[isRepeat ? 'interval' : 'delay'] : Infinity);
    lastDevice.value = 'pad';
    if (!offerPadPress(pad.controller, button, isRepeat)) continue;
    const isAnswer = button === Pad.south && isQuestionOpen();
    if (menuPads.areIgnored || (!isAnswer && taken.some(({ buttons }) => buttons?.includes(button)))) continue;
    if (arrow && !isSteering) moveFocus(ARROWS[arrow]);
    else if (button === Pad.south) (document.activeElement as HTMLElement | null)?.click();
    else if (button === Pad.start || (button === Pad.east && !inputRouter.connected)) goBack(now);
  }
}
