import { PALETTE } from '@sundown/assets/look/palette.ts';
import { starPoints } from '../../art/mesh/patterns.ts';
import { t } from '../../messages/lobby.ts';

const { ink, red, gold, cream } = PALETTE;

/** Back to front: the shadow, the outline, a red edge and the sunset fill. */
const LAYERS = [
  { stroke: ink, 'stroke-width': 18, transform: 'translate(0 9)' },
  { stroke: ink, 'stroke-width': 18 },
  { fill: red, stroke: red, 'stroke-width': 3, transform: 'translate(0 5)' },
  { fill: 'url(#sunset)', stroke: 'url(#sunset)', 'stroke-width': 1.5 },
];

const starAt = (centre: number) =>
  starPoints(5, 12, 5.5)
    .map(([x, y]) => `${centre + x},${171 - y}`)
    .join(' ');

export function Logo() {
  return (
    <h1 class="logo">
      <svg viewBox="0 0 640 220" role="img" aria-label={t('arcade')} stroke-linejoin="round" text-anchor="middle">
        <defs>
          <path id="arc" d="M10 152Q320 62 630 152" />
          <linearGradient id="sunset" x2="0" y2="1">
            <stop offset=".2" stop-color="#fffbe0" />
            <stop offset=".5" stop-color="#ffd24d" />
            <stop offset=".85" stop-color="#f58238" />
          </linearGradient>
        </defs>
        <g stroke={ink} stroke-width="5">
          <path d="M190 156H128l18 24l-18 24h72ZM450 156h62l-18 24l18 24h-72Z" fill="#9c2636" />
          <path d="M172 146Q320 132 468 146V198Q320 186 172 198Z" fill={red} />
        </g>
        {LAYERS.map((layer, index) => (
          <text key={index} font-size="94" {...layer}>
            <textPath href="#arc" startOffset="50%">
              {t('logo.top')}
            </textPath>
          </text>
        ))}
        <text x="323" y="182" font-size="38" letter-spacing="6" fill={cream}>
          {t('logo.ribbon')}
        </text>
        <polygon fill={gold} points={starAt(196)} />
        <polygon fill={gold} points={starAt(444)} />
      </svg>
    </h1>
  );
}
