const systemSetting = typeof matchMedia === 'undefined' ? undefined : matchMedia('(prefers-reduced-motion: reduce)');

/** Cheap enough to ask every frame, and follows the setting as it changes. */
export function prefersReducedMotion(): boolean {
  return systemSetting?.matches ?? false;
}
