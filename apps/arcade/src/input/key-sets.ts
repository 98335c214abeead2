/** What a key or a pad button is for, whatever the game. `action` is the main button. */
export const ROLES = ['left', 'right', 'up', 'down', 'action', 'second', 'third', 'fourth', 'fifth'] as const;
export type Role = (typeof ROLES)[number];

/** In the order in which they are offered. */
export const KEY_SET_NAMES = ['wasd', 'arrows', 'ijkl', 'tfgh', 'zxc', 'bnm', 'numpad'] as const;
export type KeySetName = (typeof KEY_SET_NAMES)[number];

type KeySet = Record<'left' | 'right' | 'action' | 'second', string> &
  Partial<Record<Role, string>> & {
    /** Does what `action` does, but only in a game, since menus need it. */
    wide?: string;
  };

/** No key is in two sets, and six of them fit a keyboard that has no number pad. */
// prettier-ignore
export const KEY_SETS: Record<KeySetName, KeySet> = {
  wasd: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', action: 'KeyE', second: 'KeyQ', third: 'Digit2', fourth: 'Digit1', fifth: 'Digit3', wide: 'Space' },
  arrows: { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', action: 'Slash', second: 'Period', third: 'Quote', fourth: 'Semicolon', fifth: 'BracketRight', wide: 'Enter' },
  ijkl: { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', action: 'KeyO', second: 'KeyU', third: 'Digit9', fourth: 'Digit8', fifth: 'Digit0' },
  tfgh: { up: 'KeyT', left: 'KeyF', down: 'KeyG', right: 'KeyH', action: 'KeyY', second: 'KeyR', third: 'Digit6', fourth: 'Digit5', fifth: 'Digit7' },
  zxc: { left: 'KeyZ', action: 'KeyX', right: 'KeyC', second: 'KeyV' },
  bnm: { left: 'KeyB', action: 'KeyN', right: 'KeyM', second: 'Comma' },
  numpad: { up: 'Numpad8', left: 'Numpad4', down: 'Numpad5', right: 'Numpad6', action: 'Numpad0', second: 'Numpad7', third: 'Numpad9', fourth: 'Numpad1', fifth: 'Numpad3' },
};

/** The keys of a set that have a role, the one to show first. In a game of one button, `any` key of the set is that button. */
export function keysFor(name: KeySetName, role: Role | 'any'): string[] {
  const set = KEY_SETS[name];
  const keys = role === 'any' ? [set.action, ...Object.values(set)] : [set[role], role === 'action' && set.wide];
  return [...new Set(keys.filter((key) => typeof key === 'string'))];
}

/** Whose key this is. `code` is a `KeyboardEvent.code`. */
export function findKey(code: string): { set: KeySetName; role: Role } | undefined {
  for (const set of KEY_SET_NAMES) {
    const role = ROLES.find((candidate) => KEY_SETS[set][candidate] === code);
    if (role) return { set, role };
  }
  return undefined;
}
