import type { Level } from '../../../contract.ts';

export const KART_KEYS = ['mustang', 'jackrabbit', 'bison'] as const;
export type KartKey = (typeof KART_KEYS)[number];

type Mode = 'race' | 'cup' | 'trial' | 'versus';

export type RallyOptions = Readonly<{ mode: Mode; track: string; kart: KartKey; kart2: KartKey; level: Level }>;
