import { EMBLEM_OUTLINE, EMBLEMS, type EmblemName } from './emblems.ts';
import { PALETTE } from './palette.ts';

/** An emblem, as decoration: the words beside it carry the meaning. */
export function Icon({ name, class: extra = '' }: { name: EmblemName; class?: string }) {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox="-3 -3 106 106"
      aria-hidden="true"
      stroke={PALETTE.ink}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {EMBLEMS[name].map(([path, fill, outline = EMBLEM_OUTLINE], layer) => (
        <path key={layer} d={path} fill={fill} stroke-width={outline} />
      ))}
    </svg>
  );
}
