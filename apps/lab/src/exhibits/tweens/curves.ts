import { ease } from '@sundown/core';

/** The curves that the buttons choose by their `value`. */
export const CURVES = ['outBounce', 'inOutCubic', 'outElastic'] as const;

export const along = (curve: number, progress: number) => ease[CURVES[curve]](progress);
