import type { ComponentChildren } from 'preact';
import { Pad } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import type { KeySetName } from '../../input/key-sets.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { buttonName } from '../../ui/input-names.ts';
import { RoleCap } from '../../ui/role-cap.tsx';
import { ROBOT, seatStyle } from '../../ui/seat-badge.tsx';
import { lettersOf } from '../../ui/letters.ts';
import { t } from './words.ts';

export const Robot = () => (
  <svg class="robot" viewBox="0 0 16 16" aria-hidden="true">
    <path d={ROBOT} />
  </svg>
);

interface JoinButtonProps {
  /** The keys that it offers. */
  set: KeySetName;
  /** Whether a pad's A joins. */
  isEager: boolean;
  onClick(this: void, set: KeySetName): void;
}

/** Says what to press, and adds a player itself for a finger, a mouse or a screen reader. */
export function JoinButton({ set, isEager, onClick }: JoinButtonProps) {
  const button = buttonName(isEager ? Pad.south : Pad.west, true);
  const caps = {
    keys: <RoleCap controller={{ kind: 'keys', set }} role="action" />,
    pad: (
      <span class="on-pad" role="img" aria-label={t('join.pad', { button })}>
        <Glyph name="pad" />
        <kbd class="pad" translate={false}>
          {button}
        </kbd>
      </span>
    ),
  };
  return (
    <button class="join" onClick={() => onClick(set)}>
      <i aria-hidden="true" />
      <span>{lastDevice.value === 'touch' ? t('join.tap') : t.rich<ComponentChildren>('join.press', caps)}</span>
    </button>
  );
}

export const AddComputer = ({ onClick }: { onClick(this: void): void }) => (
  <button
    class="add-computer"
    style={lettersOf(t('computer.add'))}
    aria-label={t('computer.add.label')}
    onClick={onClick}
  >
    <Robot />
    {t('computer.add')}
  </button>
);

export const EmptyCard = ({ seat, children }: { seat: number; children: ComponentChildren }) => (
  <li class="seat-card empty" style={seatStyle(seat)}>
    {children}
  </li>
);
