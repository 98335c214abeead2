import './player-button.css';
import type { Controller } from '../../input/controller.ts';
import type { Role } from '../../input/key-sets.ts';
import { isMissing } from '../../input/pads.ts';
import { isPointerless } from '../../input/pressable.ts';
import { RoleCap } from '../../ui/role-cap.tsx';
import { lettersOf } from '../../ui/letters.ts';
import { t } from './words.ts';

interface PlayerButtonProps {
  controller: Controller;
  /** Their main button, unless given. */
  role?: Role;
  /** Makes a real button of it for someone who plays by touch. `name` is theirs. */
  tap?: { name: string; onPress(this: void): void };
}

/** The key or pad button that a person presses, or a mark for a touch. */
export function PlayerButton({ controller, role = 'action', tap }: PlayerButtonProps) {
  if (isMissing(controller)) return <kbd class="pad missing">{t('controller.missing')}</kbd>;
  if (controller.kind !== 'touch') return <RoleCap controller={controller} role={role} />;
  if (!tap)
    return (
      <kbd class="tap" style={lettersOf(t('tap'))}>
        {t('tap')}
      </kbd>
    );
  return (
    <button
      class="button tap-button"
      style={lettersOf(t('tap'))}
      aria-label={t('tap.label', { name: tap.name })}
      data-pressable
      onPointerDown={tap.onPress}
      onClick={(event) => isPointerless(event) && tap.onPress()}
    >
      {t('tap')}
    </button>
  );
}
