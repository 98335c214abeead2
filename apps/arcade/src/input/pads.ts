import { signal } from '@preact/signals';
import { Pad } from './control.ts';
import { isSameController, type Controller, type PadController } from './controller.ts';
import { createPadNumbers } from './pad-numbers.ts';

/** An axis that is this far out when it is first seen is taken to rest there, as pedals, throttles and hats do. */
const OFF_CENTRE = 0.5;
/** Milliseconds at the centre that show it to be a stick after all. A pedal only passes through. */
const SETTLING = 500;

/** A device as the arcade reads it: whatever rests in a pressed position reads 0. */
type Reading = Pick<Gamepad, 'id' | 'index' | 'mapping' | 'timestamp' | 'buttons' | 'axes' | 'vibrationActuator'>;
export type PadState = Reading & { controller: PadController };

const RELEASED: GamepadButton = { pressed: false, touched: false, value: 0 };

function createFilter({ mapping, axes: firstAxes, buttons: firstButtons }: Gamepad) {
  const isStandard = mapping === 'standard';
  const rests = firstAxes.map((tilt) => ({ side: Math.abs(tilt) > OFF_CENTRE ? Math.sign(tilt) : 0, since: Infinity }));
  /** A switch that is left on is listed as a button that is down. */
  const stuck = firstButtons.map(({ pressed }) => pressed && !isStandard);
  let isPad = false;

  function readAxis(tilt: number, axis: number) {
    const rest = rests[axis];
    if (!rest?.side) return tilt;
    const now = performance.now();
    rest.since = Math.abs(tilt) < 0.2 ? Math.min(rest.since, now) : Infinity;
    if (now - rest.since >= (isStandard ? 0 : SETTLING)) rest.side = 0;
    return Math.sign(tilt) === rest.side ? 0 : tilt;
  }

  function readButton(button: GamepadButton, place: number) {
    // The press that makes a browser list a pad is first seen as down, so its release counts too.
    isPad ||= button.pressed !== Boolean(stuck[place]);
    stuck[place] &&= button.pressed;
    return stuck[place] ? RELEASED : button;
  }

  return (pad: Gamepad): Reading | undefined => {
    const { id, index, timestamp, vibrationActuator } = pad;
    const [axes, buttons] = [pad.axes.map(readAxis), pad.buttons.map(readButton)];
    isPad ||= isStandard && rests.every(({ side }) => !side);
    return isPad ? { id, index, mapping, timestamp, vibrationActuator, axes, buttons } : undefined;
  };
}

const filters: ({ name: string; read: ReturnType<typeof createFilter> } | undefined)[] = [];
const numberPads = createPadNumbers();
const pluggedIn = signal<readonly PadController[]>([]);
let lastListing = '';
/** A browser says when it first lists a pad, so one that lists none is not asked in every frame. */
let mayListPads = true;
globalThis.addEventListener?.('gamepadconnected', () => (mayListPads = true));

export const isStartDown = () => connectedPads().some(({ buttons }) => buttons[Pad.start]?.pressed);

/** True for a pad that is unplugged, or that the browser hides until it is pressed. A component that asks is kept up to date. */
export const isMissing = (controller: Controller | undefined) =>
  controller?.kind === 'pad' && !pluggedIn.value.some((pad) => isSameController(pad, controller));

/**
 * Browsers list pedals, throttles and some mice as pads. A device counts only once a button on it has been pressed,
 * or if it has the standard layout and its sticks are centred.
 */
export function connectedPads(): PadState[] {
  if (!mayListPads) return [];
  const listed = navigator.getGamepads?.() ?? [];
  mayListPads = listed.some(Boolean);
  filters.length = listed.length;
  const pads = listed.flatMap((pad, index) => {
    const name = `${pad?.id} ${pad?.mapping}`;
    if (filters[index]?.name !== name) filters[index] = pad ? { name, read: createFilter(pad) } : undefined;
    return (pad && filters[index]?.read(pad)) ?? [];
  });
  const listing = pads.map(({ id, index }) => `${index} ${id}`).join();
  if (listing !== lastListing) {
    lastListing = listing;
    pluggedIn.value = numberPads(pads);
  }
  return pads.map((pad, place) => ({ ...pad, controller: pluggedIn.peek()[place] }));
}
