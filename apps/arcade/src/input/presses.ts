import { Pad } from './control.ts';
import type { Controller } from './controller.ts';
import { menuPads } from './focus.ts';
import { findKey, ROLES, type Role } from './key-sets.ts';

/** A key or a pad button, as the controller that it belongs to. */
export interface Press {
  controller: Controller;
  role: Role;
  /** True if it has been held down, and comes again. */
  isRepeat: boolean;
  /** True if menus use it too, as they do the arrows and a pad's A and B. */
  isForMenus: boolean;
}

export const PAD_BUTTONS: Record<Role, number> = {
  left: Pad.left,
  right: Pad.right,
  up: Pad.up,
  down: Pad.down,
  action: Pad.south,
  second: Pad.east,
  third: Pad.west,
  fourth: Pad.north,
  fifth: Pad.rightStick,
};
const MENU_BUTTONS = new Set<number>([Pad.left, Pad.right, Pad.up, Pad.down, Pad.south, Pad.east]);

/** Tells the page of a pad's button before menus act on it. False if a listener has taken it. */
export function offerPadPress(controller: Controller, button: number, isRepeat: boolean): boolean {
  const role = button === Pad.rightTrigger ? 'action' : ROLES.find((other) => PAD_BUTTONS[other] === button);
  const detail = role && { controller, role, isRepeat, isForMenus: MENU_BUTTONS.has(button) };
  return dispatchEvent(new CustomEvent<Press | undefined>('padpress', { detail, cancelable: true }));
}

function pressOf(event: Event): Press | undefined {
  if (!(event instanceof KeyboardEvent)) return (event as CustomEvent<Press | undefined>).detail;
  const { code, repeat, target, ctrlKey, metaKey, altKey } = event;
  const isTyping = target instanceof HTMLInputElement && target.type === 'text';
  const key = isTyping || ctrlKey || metaKey || altKey ? undefined : findKey(code);
  if (!key) return undefined;
  const controller = { kind: 'keys', set: key.set } as const;
  return { controller, role: key.role, isRepeat: repeat, isForMenus: code.startsWith('Arrow') };
}

/**
 * Hears keys and pads before menus do, except while a dialog is open or the remapper waits. A press for which `take`
 * returns true goes no further. Returns the way to stop.
 */
export function listenToPresses(take: (press: Press, event: Event) => boolean): () => void {
  const listening = new AbortController();
  function listener(event: Event) {
    const isHeard = !event.defaultPrevented && !menuPads.areIgnored && !document.querySelector('dialog[open]');
    const press = isHeard && pressOf(event);
    if (press && take(press, event)) event.preventDefault();
  }
  for (const type of ['keydown', 'padpress'])
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
