// The drawing fills its square and keeps its subject in the middle 80%, so each icon may be masked to any shape.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const icons = new URL('../icons/', import.meta.url);
const drawing = readFileSync(new URL('icon.svg', icons));

for (const size of [192, 512]) {
  const picture = new Resvg(drawing, { fitTo: { mode: 'width', value: size } }).render();
  writeFileSync(new URL(`icon-${size}.png`, icons), picture.asPng());
}
