import type { Me } from '../../../protocol/boards/answers.ts';
import { PERIODS } from '../../../protocol/boards/requests.ts';
import { SHARED_BOARDS, type SharedBoard } from '../../../protocol/boards/shared-boards.ts';
import { printable } from '../../../messages/printable.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Picker } from '../../../ui/picker.tsx';
import { ask } from '../ask.ts';
import { nameOfBoard } from '../labels.tsx';
import { useAnswer } from '../use-answer.ts';
import { t } from '../words.ts';
import { BoardArt } from './look.tsx';
import { select, type Selection } from './selection.ts';
import { trackBoards } from './track-boards.ts';

const GAMES = [...new Set(SHARED_BOARDS.map(({ game }) => game))];

const pickerLabels = (name: 'board' | 'who' | 'edition') => ({
  label: t(`filter.${name}`),
  previousLabel: t(`filter.${name}.previous`),
  nextLabel: t(`filter.${name}.next`),
});

export function Filters({ board, query, groups }: { board: SharedBoard; query: Selection; groups: Me['groups'] }) {
  const list = useAnswer(() => ask('listBoards', {})).answer;
  const older = list?.boards.find(({ id }) => id === board.id)?.olderEditions ?? [];
  const boardsOf = (gameId: string) =>
    [...SHARED_BOARDS, ...trackBoards(board)].filter(({ game }) => game.id === gameId);
  return (
    <div class="board-filters">
      <Choices
        label={t('filter.game')}
        choices={GAMES.map(({ id, title }) => ({ value: id, label: title() }))}
        value={board.game.id}
        onChange={(game) => select({ board: boardsOf(game)[0].id })}
      />
      <BoardArt board={board} />
      <Picker
        {...pickerLabels('board')}
        choices={boardsOf(board.game.id).map((other) => ({ value: other.id, label: nameOfBoard(other) }))}
        value={board.id}
        onChange={(id) => select({ board: id })}
      />
      {older.length > 0 && (
        <Picker
          {...pickerLabels('edition')}
          choices={[
            { value: '', label: t('filter.edition.current') },
            ...older.map((edition) => ({ value: edition, label: t('filter.edition.older', { edition }) })),
          ]}
          value={older.find((edition) => edition === query.edition) ?? ''}
          onChange={(edition) => select({ edition: edition || undefined, period: 'all' })}
        />
      )}
      <Choices
        label={t('filter.period')}
        choices={PERIODS.map((value) => ({ value, label: t(`filter.period.${value}`) }))}
        value={query.period ?? 'all'}
        onChange={(period) => select({ period })}
      />
      {groups.length > 0 && (
        <Picker
          {...pickerLabels('who')}
          choices={[
            { value: '', label: t('filter.everyone') },
            ...groups.map(({ code, name }) => ({ value: code, label: printable(name) })),
          ]}
          value={query.group ?? ''}
          onChange={(group) => select({ group: group || undefined })}
        />
      )}
    </div>
  );
}
