import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Tool } from './model/things.ts';

/** Line drawings on a 24-unit square. */
export const ICONS = {
  corner: 'M5 20V12q0-7 7-7h8M14 16h6M17 13v6',
  dash: 'M6 12l6-6l6 6M6 19l6-6l6 6',
  crates: 'M5 5h14v14H5ZM5 5l14 14M19 5L5 19',
  jump: 'M3 19h12v-7ZM15 7q4-3 6 2',
  gorge: 'M2 14h5l2 7M22 14h-5l-2 7M6 9q6-8 12 0',
  train: 'M3 16V6h7v4h10v6ZM16 10V5M7 20h.1M12 20h.1M17 20h.1',
  cattle: 'M3 4q0 5 5 5h8q5 0 5-5M8 9l1.5 11h5L16 9',
  carts: 'M4 8h16l-2 8H6ZM8 20h.1M16 20h.1M8 7q4-5 8 0',
  boulders: 'M4 11l4-6l8-1l4 7l-3 8H8ZM11 9l3 4',
  sand: 'M3 18q5-8 10 0M12 15q5-6 9 3M7 7h.1M13 5h.1M18 8h.1',
  mud: 'M4 16q0-4 5-3q4-3 7 0q5 0 4 3q-2 4-8 3q-8 1-8-3M9 8L8 6M15 7l1-2',
  water: 'M3 9q3-4 6 0t6 0t6 0M3 16q3-4 6 0t6 0t6 0',
  ledge: 'M3 7h10l-2 6l1 7M19 10v9M16 16l3 3l3-3',
  fork: 'M12 21v-8L6 5M12 13l6-8M5 9V4h5M19 9V4h-5',
  tunnel: 'M3 20v-7a9 9 0 0 1 18 0v7h-5v-6a4 4 0 0 0-8 0v6Z',
  town: 'M3 20V9l5-4l5 4v11ZM13 11h8v9h-8M8 20v-5',
  landmark: 'M12 21V4M12 15H9q-3 0-3-3V9M12 12h3q3 0 3-3V7',
  undo: 'M9 5L4 10l5 5M4 10h10q6 0 6 5t-6 5h-2',
  redo: 'M15 5l5 5l-5 5M20 10H10q-6 0-6 5t6 5h2',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  ride: 'M3 7h12v10H3ZM15 11l6-4v10l-6-4',
  stop: 'M6 6h12v12H6Z',
  swap: 'M4 8h15M15 4l4 4l-4 4M20 16H5M9 12l-4 4l4 4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

const [HAZARD, WAY, SCENERY] = ['#ff9d8a', '#d9b8ff', '#b9dd8c'];

/** The same on the map and in the tools. Each is light enough to carry a drawing in ink. */
export const TINTS: Record<Tool, string> = {
  corner: PALETTE.cream,
  dash: PALETTE.gold,
  crates: PALETTE.gold,
  jump: WAY,
  gorge: WAY,
  ledge: WAY,
  fork: WAY,
  train: HAZARD,
  cattle: HAZARD,
  carts: HAZARD,
  boulders: HAZARD,
  sand: PALETTE.straw,
  mud: '#b98a62',
  water: '#6cc8ec',
  tunnel: SCENERY,
  town: SCENERY,
  landmark: SCENERY,
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  /** It keeps the focus, which a disabled button would drop. */
  isOff?: boolean;
  onClick(this: void): void;
}

export function IconButton({ icon, label, isOff, onClick }: IconButtonProps) {
  return (
    <button class="tool" aria-label={label} title={label} aria-disabled={isOff} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
