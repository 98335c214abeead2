import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { PerspectiveCamera } from 'three';
import { METALS } from '../../../art/scenery/trophy.ts';
import { formatNumber, formatPlace } from '../../../messages/format.ts';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { announce } from '../../../ui/announce.ts';
import { trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { liveryOf } from '../view/karts/liveries.ts';
import { COLUMN } from './arena.ts';
import type { Cast } from './cast.ts';
import type { Beat, Script } from './script.ts';
import './captions.css';

/** Metres from a driver's feet to their label. */
const ABOVE = 4.2;

const takeFocus = (button: HTMLElement | null) => button?.focus();

/** A small line, and a large one. */
function wordsFor(beat: Beat, play: RallyPlay): readonly [string, string] {
  const { tracks } = play.simulation;
  if (beat.kind === 'race') {
    return [t('cup.after', { race: beat.index + 1, count: tracks.length }), trackName({ key: tracks[beat.index] })];
  }
  if (beat.kind !== 'call') return ['', t(`ceremony.line.${beat.kind}`)];
  const { seat, place, points, metal } = beat;
  return [
    t(metal === 'gold' ? 'ceremony.champion' : 'ceremony.place', { place: formatPlace(place), points }),
    play.nameOf(seat),
  ];
}

/** The words of a ceremony: the points over each head, who is called, and the way out. */
export function createCaptions(play: RallyPlay, script: Script, { drivers }: Cast, skip: () => void) {
  const labels = drivers.map(() => ({ element: createRef<HTMLDivElement>(), points: signal('') }));
  /** Undefined once it is over. */
  const shown = signal<Beat | undefined>(undefined);

  function Caption({ beat }: { beat: Beat }) {
    const [small, large] = wordsFor(beat, play);
    const metal = beat.kind === 'call' ? beat.metal : undefined;
    return (
      <p class={`caption ${beat.kind}`} style={metal && { '--metal': METALS[metal] }} aria-hidden="true">
        {small && <span>{small}</span>}
        <b class="outlined">{large}</b>
      </p>
    );
  }

  return {
    update(beat: Beat | undefined, time: number, camera: PerspectiveCamera, area: Rect) {
      if (beat?.kind === 'call' && beat !== shown.peek()) announce(wordsFor(beat, play).join(' '));
      shown.value = beat;
      for (const { seat, feet } of drivers) {
        const { element, points } = labels[seat];
        const { x, y } = projectToPage(camera, area, [feet.x, feet.y + ABOVE, feet.z]);
        const width = projectToPage(camera, area, [feet.x + COLUMN.spacing, feet.y + ABOVE, feet.z]).x - x;
        element.current?.style.setProperty('transform', `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`);
        element.current?.style.setProperty('--width', `${Math.round(width)}px`);
        points.value = formatNumber(Math.round(script.pointsAt(seat, time)));
      }
    },
    Overlay(this: void) {
      const beat = shown.value;
      if (!beat) return null;
      return (
        <div class="ceremony">
          <div class={beat.kind === 'call' ? 'scores faded' : 'scores'} aria-hidden="true">
            {labels.map(({ element, points }, seat) => (
              <div
                key={seat}
                ref={element}
                class={play.shown.includes(seat) ? 'pin score here' : 'pin score'}
                style={{ '--paint': liveryOf(play, seat).paint }}
              >
                <b class="outlined">{points}</b>
                <span>{play.nameOf(seat)}</span>
              </div>
            ))}
          </div>
          <Caption key={beat.at} beat={beat} />
          {beat.kind !== 'opening' && (
            <div class="corner top left">
              <button class="button" ref={takeFocus} data-confirm onClick={skip}>
                {t('ceremony.skip')} <span aria-hidden="true">»</span>
              </button>
            </div>
          )}
        </div>
      );
    },
  };
}
