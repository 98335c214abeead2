import './ranked.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { completeOptions } from '../../games/options.ts';
import { excerpt } from '../../games/refusal.ts';
import { findBoard, type SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { GRACE } from '../../protocol/notices.ts';
import { GamePage } from '../game/game-page.tsx';
import { RefusalMessage } from '../pages/errors.tsx';
import { hashOf } from '../routing/routes.ts';
import { toast } from '../widgets/toasts.tsx';
import { RankedGame } from './ranked-game.tsx';
import { RankedSetup } from './ranked-setup.tsx';
import { createRankedSession } from './session.ts';
import { t } from './words.ts';

function Visit({ board }: { board: SharedBoard }) {
  const [session] = useState(() => createRankedSession(board));
  const [plan] = useState(() => ({ game: board.game, options: completeOptions(board.game, board.options) }));
  const [room, match] = [session.room.value, session.match.value];
  const onBack = () => (location.hash = hashOf(plan));

  function leave() {
    if (session.leave()) toast({ title: t('runsOn.title'), text: t('runsOn.text', { minutes: GRACE / 60_000 }) });
  }
  useLayoutEffect(() => leave, []);

  if (room && match) return <RankedGame key={match.id} {...{ board, session, room, match }} />;
  // The game's own page draws the scene behind, and has all loaded before the server's clock starts.
  return (
    <GamePage plan={plan} onQuit={onBack} card={(runner) => <RankedSetup {...{ board, session, runner, onBack }} />} />
  );
}

/** A solo game that the server referees, for its shared board. */
export function RankedPage({ board: id }: { board: string }) {
  const board = findBoard(id);
  if (board?.enteredBy !== 'rankedGame') return <RefusalMessage reason={t('noSuchGame', { board: excerpt(id) })} />;
  return <Visit board={board} />;
}
