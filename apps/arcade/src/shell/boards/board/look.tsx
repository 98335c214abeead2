import { Tile } from '../../../games/setup-view/choice-art.tsx';
import type { SharedBoard } from '../../../protocol/boards/shared-boards.ts';
import { drawPortrait } from '../../../town/portraits.ts';
import { stage } from '../../browser/display.ts';
import { lookOf } from './find-look.ts';

export function BoardArt({ board }: { board: SharedBoard }) {
  const Art = lookOf(board)?.Art;
  return (
    <div class="board-art" aria-hidden="true">
      {Art ? (
        <Art options={board.options} />
      ) : (
        <Tile tint={board.game.tint}>
          <img src={drawPortrait(stage, board.game.id)} alt="" />
        </Tile>
      )}
    </div>
  );
}

export function Medal({ board, score }: { board: SharedBoard; score: number }) {
  const medal = lookOf(board)?.medalFor(board.options, score);
  return medal ? (
    <i class="board-medal" role="img" aria-label={medal.name} style={{ background: medal.colour }} />
  ) : null;
}
