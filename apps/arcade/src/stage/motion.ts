const systemSetting = typeof matchMedia === 'undefined' ? undefined : matchMedia('(prefers-reduced-motion: reduce)');
let isAsked = false;

/** Cheap enough to ask every frame, and follows the setting as it changes. */
export function prefersReducedMotion(): boolean {
  return isAsked || (systemSetting?.matches ?? false);
}

/** The arcade's own setting, which can only add to the system's. */
export function askForReducedMotion(asked: boolean) {
  isAsked = asked;
}
