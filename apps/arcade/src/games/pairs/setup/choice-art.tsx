import './setup.css';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { times } from '../../../art/mesh/patterns.ts';
import type { ChoiceArtProps } from '../../presentation.ts';
import { ModeArt, Tile, type ModeLook } from '../../setup-view/choice-art.tsx';
import { COLUMNS } from '../layout/grid.ts';
import type { PairsOptions } from '../rules/options.ts';
import type { PairsSimulation } from '../rules/simulation.ts';
import { SIZES } from '../rules/tuning.ts';

const MODES: Record<PairsOptions['mode'], ModeLook> = {
  solo: [PALETTE.violet, 'stopwatch'],
  relaxed: [PALETTE.teal, 'guitar'],
  versus: [PALETTE.orange, 'stallion', 'stallion'],
};

/** From one card to the next. */
const PITCH = { x: 10, y: 11.5 };
/** The felt round the cards. It is the same for every board, so that a larger one also looks it. */
const BORDER = 7;

/** The cards as a wide screen deals them, with the player's own backs and one pair turned up. */
function Board({ size, back }: { size: PairsOptions['size']; back: string }) {
  const cards = 2 * SIZES[size].pairs;
  const columns = COLUMNS[cards].wide;
  const [width, height] = [columns * PITCH.x, (cards / columns) * PITCH.y];
  const turned = [columns + 1, cards - 2];
  return (
    <svg class="little-board" viewBox={`${-BORDER} ${-BORDER} ${width + 2 * BORDER} ${height + 2 * BORDER}`}>
      {times(cards, (card) => (
        <g key={card} transform={`translate(${(card % columns) * PITCH.x} ${Math.floor(card / columns) * PITCH.y})`}>
          <rect x="1" y="1" width="8" height="9.5" rx="1.4" fill={turned.includes(card) ? PALETTE.cream : back} />
          <circle
            cx="5"
            cy="5.75"
            r={turned.includes(card) ? 2.6 : 1.6}
            fill={turned.includes(card) ? PALETTE.blue : PALETTE.gold}
          />
        </g>
      ))}
    </svg>
  );
}

export function ChoiceArt({ option, value, play }: ChoiceArtProps<PairsOptions, PairsSimulation>) {
  if (option === 'mode') return <ModeArt look={MODES[value as PairsOptions['mode']]} />;
  if (option !== 'size') return null;
  return (
    <Tile tint={PALETTE.felt}>
      <Board size={value as PairsOptions['size']} back={play.outfit.cardBack.pattern} />
    </Tile>
  );
}
