import type { ComponentChildren } from 'preact';
import { Pad } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { KEY_SETS, type KeySetName } from '../../input/key-sets.ts';
import { ROBOT, seatStyle } from '../../ui/seat-badge.tsx';
import { KeyCap, PadCap } from './player-button.tsx';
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
  const caps = {
    keys: <KeyCap code={KEY_SETS[set].action} />,
    pad: <PadCap button={isEager ? Pad.south : Pad.west} />,
  };
  return (
    <button class="join" onClick={() => onClick(set)}>
      <i aria-hidden="true" />
      <span>{lastDevice.value === 'touch' ? t('join.tap') : t.rich<ComponentChildren>('join.press', caps)}</span>
    </button>
  );
}

export const AddComputer = ({ onClick }: { onClick(this: void): void }) => (
  <button class="add-computer" aria-label={t('computer.add.label')} onClick={onClick}>
    <Robot />
    {t('computer.add')}
  </button>
);

export const EmptyCard = ({ seat, children }: { seat: number; children: ComponentChildren }) => (
  <li class="seat-card empty" style={seatStyle(seat)}>
    {children}
  </li>
);
