import type { KartKey, RallyOptions } from './options.ts';

export type Character = 'sheriff' | 'doc' | 'ruby' | 'slim' | 'bull' | 'dolores' | 'gus';

export interface Entrant {
  character: Character;
  nickname: string;
  vehicle: KartKey;
  /** Whose actions drive it; null for a rival. */
  player: number | null;
}

const RIVALS: readonly Entrant[] = [
  { character: 'ruby', nickname: 'Ruby', vehicle: 'mustang', player: null },
  { character: 'slim', nickname: 'Slim', vehicle: 'jackrabbit', player: null },
  { character: 'bull', nickname: 'Bull', vehicle: 'bison', player: null },
  { character: 'dolores', nickname: 'Dolores', vehicle: 'jackrabbit', player: null },
  { character: 'gus', nickname: 'Gus', vehicle: 'bison', player: null },
];

/** Who races: the players in their order, then the rivals. */
export function rosterFor({ mode, kart, kart2 }: RallyOptions): Entrant[] {
  const you: Entrant = { character: 'sheriff', nickname: 'You', vehicle: kart, player: 0 };
  if (mode === 'trial') return [you];
  if (mode !== 'versus') return [you, ...RIVALS];
  const second: Entrant = { character: 'doc', nickname: 'Player 2', vehicle: kart2, player: 1 };
  return [{ ...you, nickname: 'Player 1' }, second, ...RIVALS.slice(0, -1)];
}
