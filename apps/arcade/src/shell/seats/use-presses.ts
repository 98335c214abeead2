import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isSameController } from '../../input/controller.ts';
import type { Role } from '../../input/key-sets.ts';
import { listenToPresses, type Press } from '../../input/presses.ts';
import type { Party } from '../runner/plan.ts';

/** Hears every key of a set and every pad, whoever has them. A press for which `take` returns true is kept from the menus. */
export function useAnyPress(take: (press: Press) => boolean) {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => listenToPresses((press) => latest.current(press)), []);
}

/**
 * Reports each person's presses outside a game, but not the repeats of a held one. Menus get a press only if `onPress`
 * returns false. Someone who plays by touch needs a button, such as `PlayerButton` gives.
 */
export function usePresses(party: Party, onPress: (seat: number, role: Role) => boolean | void) {
  /** For each seat, whether its last press was kept from the menus. Its repeats go the same way. */
  const wasTaken = useRef<boolean[]>([]).current;
  useAnyPress(({ controller, role, isRepeat }) => {
    const seat = party.players.findIndex((player) => isSameController(player?.controller, controller));
    if (seat < 0) return false;
    if (!isRepeat) wasTaken[seat] = onPress(seat, role) !== false;
    return wasTaken[seat];
  });
}

/** A set of keys has no Enter, so anyone's own button presses this one while it has the focus. */
export function useOwnButtonsFor(button: RefObject<HTMLElement | null>, party: Party) {
  usePresses(party, (_seat, role) => {
    if (role !== 'action' || document.activeElement !== button.current) return false;
    // By a click, so that the results' guard against mashing sees it.
    button.current?.click();
    return true;
  });
}
