import { toColor } from '../../../art/mesh/colour.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { METALS } from '../../../art/scenery/trophy.ts';
import { formatRaceTime } from '../../../messages/format.ts';
import { Tile } from '../../setup-view/choice-art.tsx';
import { medalWon } from '../custom/medals.ts';
import { trackName } from '../messages/menu.ts';
import { boardFor } from '../rules/results/measures.ts';
import { tracksOf } from '../rules/world/options.ts';
import { mirrorKey, planOf } from '../tracks/index.ts';
import { traceOutline } from '../tracks/outline.ts';
import type { Look, TrackPlan } from '../tracks/plan.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { COLOURS } from '../view/scenery/site/colours.ts';
import { t } from './words.ts';

/** The part of the picture, which is 120 by 70, that the road fills. */
const ROOM = { left: 22, top: 31, width: 76, height: 32 };
const SAMPLES = 90;

const SKYLINES: Record<Look['theme'], string> = {
  canyon: 'M0 30V9H13L16 18H22L26 25H58L61 15H69L72 24H84L88 6H104L107 16H120V30Z',
  dunes: 'M0 30V21Q16 10 36 22Q52 16 66 24H84L86 10H95L98 20Q110 15 120 19V30Z',
  mine: 'M0 30V17L14 4L28 19L38 13L54 25L72 16L80 20L98 2L120 21V30Z',
  town: 'M0 30V15H8V11H20V15H26V25H52V17H58L64 11L70 17H76V21H82V9H98V18H104V14H120V30Z',
  snow: 'M0 30V20L10 8L16 14L26 1L42 24H58L70 10L76 16L92 0L106 17L112 12L120 20V30Z',
  river: 'M0 30V16Q14 6 32 22Q50 28 66 20Q84 4 102 15Q112 10 120 14V30Z',
  mesa: 'M0 30V7H22L25 25H60L62 9H66L68 25H76L78 14H81L83 25H90L93 5H120V30Z',
  autumn: 'M0 30V14Q6 2 12 14Q19 6 25 24H58L74 8L88 21Q94 4 101 16Q110 0 120 15V30Z',
};

/** The centre line as the minimap has it, laid back like the ground under the horizon. */
function roadOf(plan: TrackPlan) {
  const outline = traceOutline(plan);
  const points = times(SAMPLES, (index) => outline.at((index * outline.length) / SAMPLES));
  const fit = (axis: 'x' | 'z', from: number, size: number) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (from + (size * (value - least)) / (most - least)).toFixed(1));
  };
  const ys = fit('z', ROOM.top, ROOM.height);
  return `M${fit('x', ROOM.left, ROOM.width)
    .map((x, index) => `${x} ${ys[index]}`)
    .join('L')}Z`;
}

/** A track's outline in its own landscape, with the player's best time for these options. */
export function TrackArt({ track, play }: { track: string; play?: RallyPlay }) {
  const plan = planOf(play?.options.mirror === 'on' ? mirrorKey(track) : track);
  const { atmosphere, ground, stone, kerb } = COLOURS[plan.look.theme];
  const board = play && boardFor({ ...play.options, track });
  const best = board?.unit === 'time' ? play?.best(board) : undefined;
  const medal = play?.options.mode === 'trial' && medalWon(plan, best);
  const path = roadOf(plan);
  return (
    <Tile tint={`linear-gradient(to top, ${atmosphere.sky.slice(0, 3).join()}) top / 100% 42%`}>
      <svg class="track-map" viewBox="0 0 120 70" preserveAspectRatio="none">
        <circle cx="44" cy="17" r="7" fill={atmosphere.disc} />
        <path d={SKYLINES[plan.look.theme]} fill={toColor(stone.dark).getStyle()} />
        <path d="M0 27Q60 22 120 27V70H0Z" fill={ground.sand} />
        <path d="M0 50Q20 40 44 52T120 44V70H0Z" fill={ground.blotch} />
        <path d={path} stroke="var(--ink)" stroke-width="7.5" />
        <path d={path} stroke={kerb[0]} stroke-width="4.2" />
        <path d={path} stroke={kerb[1]} stroke-width="4.2" pathLength={100} stroke-dasharray="4 96" />
      </svg>
      {best !== undefined && (
        <b class="track-best">
          {medal && <i style={{ background: METALS[medal] }} />}
          {formatRaceTime(best)}
        </b>
      )}
    </Tile>
  );
}

/** A cup has no track to choose, so its own are shown in their order. */
export function CupTracks({ play }: { play: RallyPlay }) {
  if (play.options.mode !== 'cup') return null;
  return (
    <ol class="cup-tracks" aria-label={t('cup')}>
      {tracksOf({ ...play.options, mirror: 'off' }).map((key) => (
        <li key={key}>
          <span aria-hidden="true">
            <TrackArt track={key} play={play} />
          </span>
          {trackName({ key })}
        </li>
      ))}
    </ol>
  );
}
