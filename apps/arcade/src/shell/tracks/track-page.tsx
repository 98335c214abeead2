import { Refusal } from '../../games/refusal.ts';
import { completeOptions } from '../../games/options.ts';
import { BoardsFailure } from '../../online/boards/client.ts';
import { boardOfTrack } from '../../protocol/boards/shared-boards.ts';
import { linkedTrack } from '../../runs/formats/rewriting.ts';
import { loadTrackCodes, trackInMessage } from '../../runs/formats/track.ts';
import { describeFailure } from '../boards/failures.ts';
import { GamePage } from '../game/game-page.tsx';
import { RefusalMessage } from '../pages/errors.tsx';
import { Loading, useLoaded } from '../routing/lazy.tsx';
import { hashOf, type GameRoute, type TrackRoute } from '../routing/routes.ts';
import { findTrack } from './find-track.ts';

/** Gives the reason if it can't be opened. */
async function openLink({ link, ...route }: TrackRoute, leaving: AbortSignal): Promise<GameRoute | string> {
  try {
    const key = linkedTrack(link) ?? '';
    // A board knows its track only by the key.
    const track = boardOfTrack(key) ? await findTrack(key) : await trackInMessage(link);
    if (!track) throw new Refusal('track.badStart');
    (await loadTrackCodes()).open(track);
    const opened = {
      ...route,
      page: 'game',
      options: completeOptions(route.game, { ...route.options, track }),
    } as const;
    // Without whatever a mail made of it, so that the address can be passed on.
    if (!leaving.aborted) history.replaceState(history.state, '', hashOf(opened));
    return opened;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    if (error instanceof BoardsFailure) return describeFailure(error.reason);
    throw error;
  }
}

/** A game's setup, on the track that a link holds. */
export function TrackPage({ route }: { route: TrackRoute }) {
  const plan = useLoaded((leaving) => openLink(route, leaving));
  if (!plan) return <Loading />;
  return typeof plan === 'string' ? <RefusalMessage reason={plan} /> : <GamePage plan={plan} />;
}
