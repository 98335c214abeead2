import { signal } from '@preact/signals';
import type { Play, Screen } from '../../presentation.ts';
import type { ScoreLine } from '../rules/tuning.ts';
import type { PairsOptions } from '../rules/options.ts';
import type { PairsSimulation } from '../rules/simulation.ts';
import type { Table } from '../rules/table.ts';
import type { PlateSpot, Spot } from '../layout/framing.ts';
import type { Grid } from '../layout/grid.ts';
import { createReaches } from './reaches.ts';

export type PairsPlay = Play<PairsOptions, PairsSimulation>;

/** Words that rise from the table. */
export interface Popup {
  id: number;
  line: ScoreLine;
  text: string;
  /** The card that it rises from, and how many others rose there just before it. */
  place: number;
  rank: number;
}

export type Display = ReturnType<typeof createDisplay>;

/** What the view and the HUD tell each other. Whatever changes between events has a signal of its own. */
export function createDisplay() {
  return {
    /** The table changes in place, so the signal gets a new wrapper whenever the `key` that sums it up changes. */
    latest: signal<{ table: Table; key: string } | undefined>(undefined),
    screen: signal<Screen>('setup'),
    grid: signal<Grid | undefined>(undefined),
    spots: signal<readonly Spot[]>([]),
    plates: signal<readonly PlateSpot[]>([]),
    clock: signal('00:00'),
    isClockHeld: signal(false),
    /** Only when closing time is near. */
    closesIn: signal<string | undefined>(undefined),
    peekFill: signal(0),
    scoreLook: signal<'normal' | 'bonus' | 'penalty'>('normal'),
    popups: signal<readonly Popup[]>([]),
    /** In a room: the cards that were picked here, and whose faces have yet to come. */
    reaches: createReaches(),
    /** The card under the mouse or the keyboard's focus. The HUD sets it. */
    pointedAt: signal<number | undefined>(undefined),
  };
}

export interface HudProps {
  play: PairsPlay;
  display: Display;
}

/** The table, for a part of the HUD that must follow it. */
export function useTable({ play, display }: HudProps) {
  return (display.latest.value ?? play.simulation).table;
}
