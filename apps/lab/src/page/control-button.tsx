import { useRef } from 'preact/hooks';
import type { Control } from '../rig/exhibit.ts';

interface Props {
  control: Control;
  isDown: boolean;
  poke: (command: string, value?: number) => void;
}

const isActivator = ({ key }: KeyboardEvent) => key === ' ' || key === 'Enter';

/** A tap acts on the click. A hold lasts while a pointer, Space or Enter is down. */
export function ControlButton({ control: { label, command, release, value }, isDown, poke }: Props) {
  const isHeld = useRef(false);

  function hold(held: boolean) {
    if (isHeld.current === held) return;
    isHeld.current = held;
    poke(held ? command : release!, value);
  }

  function onKey(event: KeyboardEvent) {
    if (!isActivator(event)) return;
    event.preventDefault();
    hold(event.type === 'keydown');
  }

  const holding = {
    'data-pressable': true,
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      hold(true);
    },
    onLostPointerCapture: () => hold(false),
    onBlur: () => hold(false),
    onKeyDown: onKey,
    onKeyUp: onKey,
    onContextMenu: (event: Event) => event.preventDefault(),
    // A screen reader or a switch can only click: once to press, and again to let go.
    onClick: (event: MouseEvent) => event.detail === 0 && hold(!isHeld.current),
  };

  return (
    <button
      type="button"
      class={`button primary${isDown ? ' down' : ''}`}
      {...(release ? holding : { onClick: () => poke(command, value) })}
    >
      {label}
    </button>
  );
}
