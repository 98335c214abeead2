/** Whether a switch is on in the arcade's settings. The lab only reads them, and does without where it can't. */
function isOn(name: 'largeText' | 'reduceMotion'): boolean {
  try {
    return JSON.parse(localStorage.getItem('sundown:profile')!).settings[name].value === true;
  } catch {
    return false;
  }
}

export function applySettings() {
  document.documentElement.classList.toggle('large-text', isOn('largeText'));
  document.documentElement.classList.toggle('reduced-motion', isOn('reduceMotion'));
}

export const prefersReducedMotion = () =>
  isOn('reduceMotion') || matchMedia('(prefers-reduced-motion: reduce)').matches;
