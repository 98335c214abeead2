import { signal } from '@preact/signals';

const isFull = signal(false);
document.addEventListener('fullscreenchange', () => (isFull.value = document.fullscreenElement !== null));

function toggle() {
  // A browser refuses when the press came from a pad, and the switch then simply stays as it is.
  (isFull.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function FullScreenSwitch() {
  if (!document.fullscreenEnabled) return null;
  return (
    <button class="row switch" role="switch" aria-checked={isFull.value} onClick={toggle}>
      <span>Full screen</span>
    </button>
  );
}
