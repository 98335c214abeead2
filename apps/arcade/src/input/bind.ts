import type { Control } from './control.ts';
import { spareKeySets, type Controller } from './controller.ts';
import { keysFor } from './key-sets.ts';

/** Someone alone keeps every usual key and pad, and their set's keys come first. */
function bindAlone(controls: readonly Control[], controller: Controller | undefined): readonly Control[] {
  if (controller?.kind !== 'keys') return controls;
  const own = controls.map(({ role }) => (role ? keysFor(controller.set, role) : []));
  return controls.map((control, index) => ({
    ...control,
    keys: [...own[index], ...control.keys.filter((key) => !own.flat().includes(key))],
  }));
}

/** A game's controls, each worked only by its player's controller. `controllers` are by `Control.player`. */
export function bindControls(
  controls: readonly Control[],
  controllers: readonly (Controller | undefined)[],
): readonly Control[] {
  if (controllers.length === 1) return bindAlone(controls, controllers[0]);
  const spareSets = controllers.some((other) => other?.kind === 'keys') && spareKeySets(controllers);
  return controls.map((control) => {
    const { player, role } = control;
    const controller = controllers[player];
    if (!controller || controller.kind === 'usual') {
      // The game's own keys may be in a set that somebody has joined with.
      const rank = controllers.slice(0, player).filter((other) => other?.kind === controller?.kind).length;
      return spareSets ? { ...control, keys: role ? keysFor(spareSets[rank], role) : [] } : control;
    }
    const keys = controller.kind === 'keys' && role ? keysFor(controller.set, role) : [];
    return { ...control, controller, keys, ...(controller.kind !== 'pad' && { buttons: [], stick: undefined }) };
  });
}
