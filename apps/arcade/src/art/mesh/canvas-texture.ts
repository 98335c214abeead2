import { CanvasTexture, SRGBColorSpace, Texture } from 'three';

/** `draw` runs at once, and again if the font of its `lettering` arrives later. Without a DOM it is blank, so Node can measure scenes. */
export function canvasTexture(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
  lettering?: { font: string; text: string },
): Texture {
  if (typeof document === 'undefined') return new Texture();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const texture = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
  const context = canvas.getContext('2d')!;
  const redraw = () => {
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (lettering) context.font = lettering.font;
    draw(context);
    texture.needsUpdate = true;
  };
  redraw();
  // A font that fails to load leaves the fallback lettering, which is still readable.
  if (lettering && !document.fonts.check(lettering.font, lettering.text))
    document.fonts.load(lettering.font, lettering.text).then(redraw, () => {});
  return texture;
}
