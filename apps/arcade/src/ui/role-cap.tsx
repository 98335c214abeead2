import type { Controller } from '../input/controller.ts';
import { KEY_SETS, type Role } from '../input/key-sets.ts';
import { PAD_BUTTONS } from '../input/presses.ts';
import { buttonName, keyName } from './input-names.ts';

/** The key or pad button that has a role on a controller, if any has. */
export function RoleCap({ controller, role }: { controller: Controller; role: Role }) {
  const code = controller.kind === 'keys' && KEY_SETS[controller.set][role];
  const name = controller.kind === 'pad' ? buttonName(PAD_BUTTONS[role], true) : code && keyName(code);
  if (!name) return null;
  return (
    <kbd class={code ? undefined : 'pad'} translate={false}>
      {name}
    </kbd>
  );
}
