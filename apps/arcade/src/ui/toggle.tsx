import { t } from '../messages/ui.ts';

export function Toggle({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle(this: void): void }) {
  return (
    <button
      class="row switch"
      role="switch"
      aria-checked={isOn}
      data-state={t(isOn ? 'switch.on' : 'switch.off')}
      onClick={onToggle}
    >
      <span>{label}</span>
    </button>
  );
}
