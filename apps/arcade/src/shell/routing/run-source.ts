import { Refusal } from '../../games/refusal.ts';
import { loadReplay } from '../../profile/storage/replays.ts';
import { readLink } from '../../runs/formats/link.ts';
import type { PlayerRun } from '../../runs/run.ts';
import type { RunSource } from './routes.ts';

/** The run that a route names, or why it can't be had. */
export function readSource(source: RunSource): PlayerRun | Refusal {
  try {
    if ('run' in source) return source.run;
    return 'link' in source ? readLink(source.link) : (loadReplay(source.replayId) ?? new Refusal('route.noReplay'));
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
