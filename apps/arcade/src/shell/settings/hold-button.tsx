import { useSignal } from '@preact/signals';
import { createHolds } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { useState } from 'preact/hooks';
import { Pad } from '../../input/control.ts';
import { connectedPads } from '../../input/pads.ts';
import { useFrames } from '../../ui/use-frames.ts';
import './hold-button.css';

const HOLD = { duration: 2000, drain: 700 };
/** One long frame must not finish a hold that was only a tap. */
const LONGEST_FRAME = 250;
/** A press that fills less than this share was no try at holding. */
const TAP_FILL = 0.2;

function createHold() {
  const world = createWorld();
  const holds = createHolds(world);
  const entity = addEntity(world);
  holds.add(entity, HOLD);
  return { holds, entity };
}

interface HoldButtonProps {
  label: string;
  onComplete(this: void): void;
  /** It was only clicked, which is all that a screen reader or a switch can do. */
  onTap(this: void): void;
}

/** A button for what can't be undone: it acts only when held, by pointer, key or pad. */
export function HoldButton({ label, onComplete, onTap }: HoldButtonProps) {
  const [{ holds, entity }] = useState(createHold);
  const [state] = useState({ isDown: false, hasFocus: false, wasClicked: false, fullest: 0 });
  const fill = useSignal(0);

  useFrames((elapsed) => {
    const isPadDown = state.hasFocus && connectedPads().some(({ buttons }) => buttons[Pad.south]?.pressed);
    if (holds.update(Math.min(elapsed, LONGEST_FRAME)).length > 0) onComplete();
    if (state.isDown || isPadDown) holds.press(entity);
    else holds.release(entity);
    fill.value = holds.Hold.fill[entity];
    // Enter and a pad click as they go down, so a click is judged once everything is let go.
    state.fullest = Math.max(state.fullest, fill.value);
    if (state.isDown || isPadDown) return;
    if (state.wasClicked && state.fullest < TAP_FILL) onTap();
    state.wasClicked = false;
    if (fill.value === 0) state.fullest = 0;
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
      onClick={() => (state.wasClicked = true)}
      onFocus={() => (state.hasFocus = true)}
      onBlur={() => (state.hasFocus = letGo())}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  );
}
