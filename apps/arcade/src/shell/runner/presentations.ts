import type { Game } from '../../games/game.ts';
import type { Presentation } from '../../games/presentation.ts';

const LOADERS = import.meta.glob<Presentation>('../../games/*/presentation.{ts,tsx}', { import: 'presentation' });

/** Fetches the half of a game that needs a browser, from the `presentation.ts` or `.tsx` in its folder. */
export function loadPresentation({ id }: Pick<Game, 'id'>): Promise<Presentation> {
  const path = `../../games/${id}/presentation.ts`;
  const load = LOADERS[path] ?? LOADERS[`${path}x`];
  if (!load) throw new Error(`The folder games/${id} has no presentation.ts or presentation.tsx.`);
  return load();
}
