import { signal } from '@preact/signals';
import { MathUtils } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { MOST_GHOSTS } from '../../contract.ts';
import { trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import type { Flat } from '../tracks/geometry.ts';
import { bodiesAt } from '../tracks/hazards.ts';
import type { Track } from '../tracks/track.ts';
import type { Circuit } from '../view/circuit.ts';
import { type RaceFrame, type RallyPlay, raceTime } from '../view/common/race-frame.ts';
import { isSharing, liveryOf } from '../view/karts/liveries.ts';

/** The map's units across and down, and those kept free round the track. */
const SIZE = 140;
const MARGIN = 11;

function drawMap(track: Track) {
  const [xs, zs] = [track.slices.map(({ x }) => x), track.slices.map(({ z }) => z)];
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values);
  const [centreX, centreZ] = [middle(xs), middle(zs)];
  const scale = (SIZE - 2 * MARGIN) / Math.max(extent(xs), extent(zs));
  const at = ({ x, z }: Flat) => `${((x - centreX) * scale).toFixed(1)} ${((z - centreZ) * scale).toFixed(1)}`;
  const { forks, slices } = track;
  return {
    track,
    road: `M${slices
      .filter((_, index) => index % 3 === 0)
      .map(at)
      .join('L')}Z`,
    forks: forks.map(({ start, end }) => `M${at(start)}L${at(end)}`).join(''),
    /** A stroke from the front of each train, herd or boulder to its back. */
    hazardsAt: (time: number) =>
      track.hazards
        .flatMap((hazard) =>
          bodiesAt(track, hazard, time).map((body, index, all) =>
            all[index - 1]?.pass === body.pass ? `L${at(body)}` : `M${at(body)}h0.1`,
          ),
        )
        .join(''),
    place: (point: Flat, heading = 0) => `translate(${at(point)}) rotate(${Math.round(-MathUtils.radToDeg(heading))})`,
  };
}

/** The minimap's outline, and where each kart is on it. */
export function createMinimap({ kartViews, ghosts }: Circuit, first: Track) {
  const map = signal(drawMap(first));
  const markers = kartViews.map(({ seat }) => ({ seat, transform: signal('') }));
  const ghostMarkers = times(ghosts ? MOST_GHOSTS : 0, () => ({ transform: signal('scale(0)'), tint: signal('') }));
  const hazards = signal('');
  return {
    map,
    markers,
    ghostMarkers,
    hazards,
    update(frame: RaceFrame) {
      const { track } = frame.race;
      if (track !== map.value.track) map.value = drawMap(track);
      const { place, hazardsAt } = map.value;
      hazards.value = hazardsAt(raceTime(frame));
      for (const { seat, isOnTrack, position, heading } of kartViews) {
        markers[seat].transform.value = isOnTrack ? place(position, heading) : 'scale(0)';
      }
      for (const [index, { transform, tint }] of ghostMarkers.entries()) {
        const ghost = ghosts?.onTrack().at(index);
        transform.value = ghost ? place(ghost.position) : 'scale(0)';
        tint.value = ghost?.tint ?? '';
      }
    },
  };
}

/** The `followed` kart, if any, is a large arrow, another person's a small arrow, a rival a dot, a ghost a ring and a hazard a bar. */
export function Minimap({
  minimap,
  play,
  followed,
}: {
  minimap: ReturnType<typeof createMinimap>;
  play: RallyPlay;
  followed?: number;
}) {
  const { track, road, forks, place } = minimap.map.value;
  const others = minimap.markers.filter(({ seat }) => seat !== followed).toReversed();
  return (
    <div class="panel minimap">
      <svg
        viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
        role="img"
        aria-label={t('map', { track: trackName(track.plan) })}
      >
        <path d={road} stroke="#1a0c22" stroke-width="12" />
        {forks && <path d={forks} stroke="var(--muted)" stroke-width="3" stroke-dasharray="3 3" />}
        <path d={road} stroke="var(--cream)" stroke-width="5" />
        <path
          d="M-7 0H7"
          transform={place(track.slices[0], track.slices[0].heading)}
          stroke="var(--red)"
          stroke-width="4"
        />
        <g stroke-linecap="square">
          <path d={minimap.hazards} stroke="var(--ink)" stroke-width="8" />
          <path d={minimap.hazards} stroke="#ff8a3c" stroke-width="4.5" />
        </g>
        {minimap.ghostMarkers.map(({ transform, tint }, index) => (
          <circle key={index} r="4.5" transform={transform} fill="var(--ink)" stroke={tint} stroke-width="3" />
        ))}
        <g stroke="var(--ink)" stroke-width="2">
          {others.map(({ seat, transform }) => (
            <path
              key={seat}
              d={play.seats[seat].computer ? 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0' : 'M0-8L7 7L0 3L-7 7Z'}
              transform={transform}
              fill={liveryOf(play, seat).paint}
            />
          ))}
          {followed !== undefined && (
            <path
              d="M0-10L8 8L0 4L-8 8Z"
              transform={minimap.markers[followed].transform}
              fill={isSharing(play, followed) ? liveryOf(play, followed).paint : 'var(--gold)'}
            />
          )}
        </g>
      </svg>
    </div>
  );
}
