import { useState } from 'preact/hooks';
import type { SeatLimits } from '../../games/seat-picker-spec.ts';
import type { Press } from '../../input/presses.ts';
import {
  canRemove,
  join,
  ownerOf,
  peopleOf,
  remove,
  stepCharacter,
  type Occupant,
  type Occupants,
} from './occupants.ts';
import { useAnyPress } from './use-presses.ts';

interface Joining {
  /** The occupants now. Two people may press in one frame, before the parent has rendered the first change. */
  current(this: void): Occupants;
  limits: SeatLimits;
  /** Whether any key of a set joins, and a pad's A even as the first press, which a setup needs for its Play button. */
  isEager: boolean;
  onChange(this: void, occupants: Occupants): void;
  /** Somebody pressed up or down. */
  onStep?(this: void, seat: number, by: number): void;
  onName(this: void, id: string): void;
}

const STEPS: Partial<Record<Press['role'], number>> = { left: -1, right: 1, up: -1, down: 1 };

/**
 * Lets people join, choose and leave with their own controllers. Menus need a pad's directions and A, and the arrows. So
 * these are a person's own only while they are choosing: from joining, or their next press of another button, until OK.
 */
export function useJoining({ current, limits, isEager, onChange, onStep, onName }: Joining) {
  const [choosing] = useState(() => new Set<string>());
  /** How often each has pressed, for their card to react. */
  const [presses, setPresses] = useState<Record<string, number>>({});
  const react = (id: string) => setPresses((before) => ({ ...before, [id]: (before[id] ?? 0) + 1 }));

  function takeNew({ controller, role, isForMenus, isRepeat }: Press): boolean {
    const hasCompany = peopleOf(current()).some(({ player }) => player?.controller.kind !== 'usual');
    // In a setup people try out the game's own keys, which must not seat them with a set.
    const isMeant = role === 'action' || isEager || controller.kind === 'pad';
    const mayTake = !isForMenus || (role === 'action' && (isEager || hasCompany));
    if (isRepeat || !isMeant || !mayTake) return false;
    const joined = join(current(), controller, limits);
    const id = ownerOf(joined, controller)?.id;
    if (!id) return false;
    onChange(joined);
    choosing.add(id);
    react(id);
    return true;
  }

  function takeOwn(occupant: Occupant, { role, isForMenus, isRepeat }: Press): boolean {
    const { id } = occupant;
    const occupants = current();
    const mayLeave = role === 'second' && canRemove(occupants, occupant, limits);
    if (isForMenus && !choosing.has(id) && !mayLeave) return false;
    if (isRepeat) return true;
    const by = STEPS[role];
    react(id);
    if (mayLeave) onChange(remove(occupants, id));
    else if (role === 'fourth') onName(id);
    else if (by && (role === 'left' || role === 'right')) onChange(stepCharacter(occupants, occupant, by));
    else if (by) onStep?.(occupants.indexOf(occupant), by);
    else if (!choosing.delete(id)) choosing.add(id);
    return true;
  }

  useAnyPress((press) => {
    const owner = ownerOf(current(), press.controller);
    return owner ? takeOwn(owner, press) : takeNew(press);
  });
  return { isChoosing: (id: string) => choosing.has(id), presses, react };
}
