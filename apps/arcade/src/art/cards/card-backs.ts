import type { EmblemName } from '@sundown/assets/look/emblems.ts';

export interface CardBack {
  ground: string;
  /** The colour of the diamonds. */
  pattern: string;
  medallion: string;
  /** In place of the setting sun. It must not be the emblem of a card's face. */
  emblem?: EmblemName;
}

export const CARD_BACKS = {
  sundown: { ground: '#a8283c', pattern: '#c53d44', medallion: '#4d1c40' },
  denim: { ground: '#27448c', pattern: '#3f62b5', medallion: '#1c1f4d' },
  orchid: { ground: '#5b2f86', pattern: '#7d47ae', medallion: '#2b1633' },
  copper: { ground: '#9a4518', pattern: '#c9622f', medallion: '#4a2018', emblem: 'coin' },
  midnight: { ground: '#241634', pattern: '#3d2a58', medallion: '#a8283c', emblem: 'life' },
} satisfies Record<string, CardBack>;
