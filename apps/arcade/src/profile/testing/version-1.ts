import { describeBoard, describeEntry } from '../describe.ts';

/** A profile's history and boards as version 1 held them, so that a test can see that no label was lost. */
export const withLabels = ({ history, boards }) => ({
  history: history.map((entry) => {
    const { options: _options, speed: _speed, oldLabel: _oldLabel, ...rest } = entry;
    return { ...rest, label: describeEntry(entry) };
  }),
  boards: Object.fromEntries(
    Object.entries(boards).map(([key, board]) => [key, { ...board, label: describeBoard(key) }]),
  ),
});
