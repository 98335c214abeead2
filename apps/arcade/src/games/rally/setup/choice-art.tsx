import './setup.css';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { LEVELS, type Level } from '../../contract.ts';
import type { ChoiceArtProps } from '../../presentation.ts';
import { ModeArt, Tile, type ModeLook } from '../../setup-view/choice-art.tsx';
import type { Rally } from '../rules/simulation.ts';
import type { KartKey, RallyOptions } from '../rules/world/options.ts';
import type { CupKey } from '../tracks/index.ts';
import { KartArt } from './kart-art.tsx';
import { TrackArt } from './track-art.tsx';

const MODES: Record<RallyOptions['mode'], ModeLook> = {
  race: [PALETTE.red, 'flag'],
  cup: [PALETTE.violet, 'trophy'],
  trial: [PALETTE.teal, 'stopwatch'],
  versus: [PALETTE.orange, 'flag', 'flag'],
};

const CUP_TINTS: Record<CupKey, string> = { canyon: PALETTE.orange, frontier: PALETTE.cactus };
const LEVEL_TINTS = { easy: PALETTE.cactus, normal: PALETTE.blue, hard: PALETTE.red };

/** One, two or three stars. */
function LevelArt({ level }: { level: Level }) {
  return (
    <Tile tint={LEVEL_TINTS[level]}>
      <span class="level-stars">
        {LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((reached) => (
          <Icon key={reached} name="star" />
        ))}
      </span>
    </Tile>
  );
}

export function ChoiceArt({ option, value, play, seat = 0 }: ChoiceArtProps<RallyOptions, Rally>) {
  if (option === 'mode') return <ModeArt look={MODES[value as RallyOptions['mode']]} />;
  if (option === 'cup') return <ModeArt look={[CUP_TINTS[value as CupKey], 'trophy']} />;
  if (option === 'track') return <TrackArt track={value} play={play} />;
  if (option.startsWith('kart')) return <KartArt kart={value as KartKey} play={play} seat={seat} />;
  return option === 'level' ? <LevelArt level={value as Level} /> : null;
}
