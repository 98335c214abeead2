import { useSignal } from '@preact/signals';
import { createHolds } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { useState } from 'preact/hooks';
import { Pad } from '../../input/control.ts';
import { connectedPads } from '../../input/gamepads.ts';
import { useFrames } from '../hooks.ts';

const HOLD = { duration: 2000, drain: 700 };
/** One long frame must not finish a hold that was only a tap. */
const LONGEST_FRAME = 250;

function createHold() {
  const world = createWorld();
  const holds = createHolds(world);
  const entity = addEntity(world);
  holds.add(entity, HOLD);
  return { holds, entity };
}

/** A button for what can't be undone: it acts only when held, by pointer, key or pad. */
export function HoldButton({ label, onComplete }: { label: string; onComplete(this: void): void }) {
  const [{ holds, entity }] = useState(createHold);
  const [state] = useState({ isDown: false, hasFocus: false });
  const fill = useSignal(0);

  useFrames((elapsed) => {
    const isPadDown = state.hasFocus && connectedPads().some(({ buttons }) => buttons[Pad.south]?.pressed);
    if (holds.update(Math.min(elapsed, LONGEST_FRAME)).length > 0) onComplete();
    if (state.isDown || isPadDown) holds.press(entity);
    else holds.release(entity);
    fill.value = holds.Hold.fill[entity];
  });

  const letGo = () => (state.isDown = false);
  return (
    <button
      class="button hold"
      data-pressable
      style={{ '--fill': `${fill.value * 100}%` }}
      onPointerDown={({ button }) => (state.isDown = button === 0)}
      onKeyDown={({ key }) => (state.isDown = key === ' ' || key === 'Enter')}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onKeyUp={letGo}
      onFocus={() => (state.hasFocus = true)}
      onBlur={() => (state.hasFocus = letGo())}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  );
}
