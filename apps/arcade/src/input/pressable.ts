import { FULL_PRESS } from '../games/contract.ts';
import type { Control } from './control.ts';
import { controllerOf } from './controls-in-use.ts';
import { stampOf } from './stamp.ts';
import { inputRouter } from './router.ts';

const release = (event: PointerEvent) => inputRouter.release(`pointer ${event.pointerId}`, stampOf(event));

/** Enter, a pad and a screen reader click without a pointer. */
export const isPointerless = (click: MouseEvent) =>
  click.detail <= 0 && !(click instanceof PointerEvent && click.pointerType);

/** False for a control that waits to be offered, while its button is not there. */
export const isAvailable = ({ id, onOffer }: Control) =>
  !onOffer || document.querySelector(`[data-pressable="${id}"]`) !== null;

/** False for the control of someone who has joined with keys or a pad. What is on offer, anyone may press for them. */
const takesTouch = ({ player, onOffer }: Control) => onOffer || (controllerOf(player)?.kind ?? 'touch') === 'touch';

/** Props that make a button work a control: down on the press, up on the release, for each finger apart. */
export function pressable(control: Control) {
  return {
    'data-pressable': control.id,
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      // A mouse on a touch button changes the device in use, which can take the button away before this runs.
      if (event.button !== 0 || !event.currentTarget.isConnected || !takesTouch(control)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      inputRouter.press(`pointer ${event.pointerId}`, control, FULL_PRESS, stampOf(event));
      // Reaches the document even when the button is gone by then.
      document.addEventListener('lostpointercapture', release);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
    onClick(event: MouseEvent) {
      if (!isPointerless(event) || !takesTouch(control)) return;
      inputRouter.press('click', control, FULL_PRESS, stampOf(event));
      inputRouter.release('click', stampOf(event));
    },
  };
}
