import './player-button.css';
import type { Controller } from '../../input/controller.ts';
import { KEY_SETS, type Role } from '../../input/key-sets.ts';
import { isMissing } from '../../input/pads.ts';
import { isPointerless } from '../../input/pressable.ts';
import { PAD_BUTTONS } from '../../input/presses.ts';
import { buttonName, keyName } from '../../ui/input-names.ts';
import { t } from './words.ts';

export const PadCap = ({ button }: { button: number }) => (
  <kbd class="pad" translate={false}>
    {buttonName(button, true)}
  </kbd>
);

export const KeyCap = ({ code }: { code: string }) => <kbd translate={false}>{keyName(code)}</kbd>;

interface PlayerButtonProps {
  controller: Controller;
  /** Their main button, unless given. */
  role?: Role;
  /** Makes a real button of it for someone who plays by touch. `name` is theirs. */
  tap?: { name: string; onPress(this: void): void };
}

/** The key or pad button that a person presses, or a mark for a touch. */
export function PlayerButton({ controller, role = 'action', tap }: PlayerButtonProps) {
  if (controller.kind === 'keys') {
    const code = KEY_SETS[controller.set][role];
    return code ? <KeyCap code={code} /> : null;
  }
  if (isMissing(controller)) return <kbd class="pad missing">{t('controller.missing')}</kbd>;
  if (controller.kind === 'pad') return <PadCap button={PAD_BUTTONS[role]} />;
  if (controller.kind === 'usual') return null;
  if (!tap) return <kbd class="tap">{t('tap')}</kbd>;
  return (
    <button
      class="button tap-button"
      aria-label={t('tap.label', { name: tap.name })}
      data-pressable
      onPointerDown={tap.onPress}
      onClick={(event) => isPointerless(event) && tap.onPress()}
    >
      {t('tap')}
    </button>
  );
}
