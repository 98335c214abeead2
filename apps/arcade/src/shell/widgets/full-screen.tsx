import { signal } from '@preact/signals';
import { t } from '../../messages/ui.ts';
import { Toggle } from '../../ui/toggle.tsx';

const isFull = signal(false);
document.addEventListener('fullscreenchange', () => (isFull.value = document.fullscreenElement !== null));

function toggle() {
  // A browser refuses when the press came from a pad, and the switch then simply stays as it is.
  (isFull.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function FullScreenSwitch() {
  if (!document.fullscreenEnabled) return null;
  return <Toggle label={t('fullScreen')} isOn={isFull.value} onToggle={toggle} />;
}
