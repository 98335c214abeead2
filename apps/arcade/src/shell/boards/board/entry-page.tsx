import { Refusal } from '../../../games/refusal.ts';
import { BoardsFailure } from '../../../online/boards/client.ts';
import { findBoard } from '../../../protocol/boards/shared-boards.ts';
import { unpackRun } from '../../../runs/formats/packing.ts';
import { printable } from '../../../messages/printable.ts';
import { PageFrame } from '../../pages/page-frame.tsx';
import { RunPage } from '../../pages/run.tsx';
import { findTrack } from '../../tracks/find-track.ts';
import { ask } from '../ask.ts';
import { Unanswered } from '../blank.tsx';
import { linkToBoard } from '../links.ts';
import { useAnswer } from '../use-answer.ts';
import { t } from '../words.ts';

async function load(entry: string) {
  const [{ board, name }, { packed }] = await Promise.all([ask('getEntry', { entry }), ask('getEntryRun', { entry })]);
  try {
    const run = unpackRun(packed);
    const key = findBoard(board)?.trackKey;
    // The server keeps a run without its track's name.
    const options = key ? { ...run.options, track: await findTrack(key) } : run.options;
    return { board, run: { ...run, options, player: printable(name) } };
  } catch (error) {
    throw error instanceof Refusal ? new BoardsFailure('malformed') : error;
  }
}

/** Plays an entry's replay, once this device too has confirmed it. */
export function EntryPage({ entry }: { entry: string }) {
  const answered = useAnswer(() => load(entry));
  const { answer } = answered;
  const onBack = () => (location.hash = answer ? linkToBoard(answer.board) : '#/boards');
  if (answer) return <RunPage source={{ run: answer.run }} onWatched={onBack} />;
  return (
    <PageFrame screen="boards" title={t('title')} onBack={onBack}>
      <Unanswered {...answered} />
    </PageFrame>
  );
}
