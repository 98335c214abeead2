import type { Rect } from '../stage/viewport.ts';

/** The part of `area` that no notch or home bar covers. It reads the page's style, so keep the answer. */
export function safePartOf({ x, y, width, height }: Rect): Rect {
  const style = getComputedStyle(document.documentElement);
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map((edge) =>
    parseFloat(style.getPropertyValue(`--safe-${edge}`)),
  );
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}
