// A game may give its boards pictures and medals, from a `board-look.tsx` in its folder.
import type { BoardLook } from '../../../games/presentation.ts';
import type { SharedBoard } from '../../../protocol/boards/shared-boards.ts';

// In a file with JSX, a glob makes Vite's scan for dependencies look for React.
const LOOKS = import.meta.glob<BoardLook>('../../../games/*/board-look.tsx', { eager: true, import: 'boardLook' });

export const lookOf = ({ game }: SharedBoard): BoardLook | undefined =>
  LOOKS[`../../../games/${game.id}/board-look.tsx`];
