const systemSetting = typeof matchMedia === 'undefined' ? undefined : matchMedia('(prefers-reduced-motion: reduce)');
let arcadeSetting = false;

/** Cheap enough to ask every frame, and follows the setting as it changes. */
export function prefersReducedMotion(): boolean {
  return arcadeSetting || (systemSetting?.matches ?? false);
}

/** The arcade's own setting, which can only add to the system's. */
export function askForReducedMotion(asked: boolean) {
  arcadeSetting = asked;
}
