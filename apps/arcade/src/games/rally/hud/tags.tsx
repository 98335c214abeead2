import { signal } from '@preact/signals';
import { createRef } from 'preact';
import { type PerspectiveCamera, Vector3 } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { formatPlace } from '../../../messages/format.ts';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect, Viewport } from '../../../stage/viewport.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import { MOST_GHOSTS } from '../../contract.ts';
import { lassoTarget } from '../rules/mechanics/lasso.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { kartOf, isRacing, isItemRolling } from '../rules/world/readouts.ts';
import type { Circuit } from '../view/circuit.ts';
import type { RallyPlay, RaceFrame } from '../view/common/race-frame.ts';
import { onTrack } from '../view/karts/kart-view.ts';
import { isSharing } from '../view/karts/liveries.ts';
import type { Podium } from '../view/podium/podium.ts';

/* Metres. */
const ABOVE_KART = 3.55;
const RANGE = { nearest: 10, furthest: 55 };
/** The size of a tag in rem, with a little room round it. Measuring each one would lay the page out in every frame. */
const TAG = { letter: 0.6, padding: 1.2, widest: 10.2, height: 1.7 };
/** CSS pixels. Any nearer to the side of its picture, a tag would reach into the next viewport. */
const HALF_TAG = 70;

interface Label {
  point: Vector3;
  name: string;
  place?: number;
  look?: 'ghost' | 'target' | 'person' | 'on-podium';
  seat?: number;
  tint?: string;
}

const createTag = () => ({
  element: createRef<HTMLDivElement>(),
  isHidden: signal(true),
  look: signal(''),
  place: signal(''),
  name: signal(''),
});

/** The names that float over karts, and over the podium. */
export function createTags({ kartViews, ghosts }: Circuit, mostViewports: number) {
  const tags = times(mostViewports * kartViews.length + MOST_GHOSTS, createTag);
  let [rem, measuredAt] = [0, ''];

  function measureRem({ width, height }: Rect) {
    if (measuredAt === `${width} ${height}`) return;
    [rem, measuredAt] = [parseFloat(getComputedStyle(document.documentElement).fontSize), `${width} ${height}`];
  }

  /** An earlier tag hides a later one in its way, unless that one must be seen: then it stands above. */
  function pin(pictures: { camera: PerspectiveCamera; area: Rect; labels: Label[] }[]) {
    measureRem(pictures[0].area);
    const height = TAG.height * rem;
    const pinned: { x: number; y: number; width: number }[] = [];
    for (const { camera, area, labels } of pictures) {
      for (const { point, name, place, seat = 0, tint = SEAT_COLOURS[seat], look = '' } of labels) {
        const { x, y: wanted, visible } = projectToPage(camera, area, point);
        const rank = place ? formatPlace(place) : '';
        const width = Math.min(TAG.padding + TAG.letter * (rank.length + name.length), TAG.widest) * rem;
        const y = pinned
          .filter((other) => Math.abs(other.x - x) < (other.width + width) / 2)
          .sort((one, other) => other.y - one.y)
          .reduce((free, other) => (Math.abs(other.y - free) < height ? other.y - height : free), wanted);
        const isCrowded = y !== wanted;
        const isCut = pictures.length > 1 && Math.min(x - area.x, area.x + area.width - x) < HALF_TAG;
        if (!visible || isCut || (isCrowded && (!look || look === 'person'))) continue;
        const tag = tags[pinned.push({ x, y, width }) - 1];
        // Through a signal, the whole style would be parsed again in every frame.
        tag.element.current?.style.setProperty('transform', `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`);
        tag.element.current?.style.setProperty('--seat', tint);
        tag.isHidden.value = false;
        tag.look.value = `pin tag ${look}`;
        tag.place.value = rank;
        tag.name.value = name;
      }
    }
    for (const tag of tags.slice(pinned.length)) tag.isHidden.value = true;
  }

  function labelsFor(race: RaceWorld, followed: number, camera: PerspectiveCamera, play: RallyPlay): Label[] {
    const kart = kartOf(race, followed);
    if (race.state.time <= 0 || !isRacing(race, kart)) return [];
    const { item } = race.ItemSlot[kart];
    const target = item === 'lasso' && !isItemRolling(race, kart) ? lassoTarget(race, kart) : undefined;
    const above = ({ x, y, z }: Vector3) => new Vector3(x, y + ABOVE_KART, z);
    const labels = onTrack(kartViews)
      .filter(({ seat }) => seat !== followed)
      .map(({ seat, position }): Label => ({
        point: above(position),
        name: play.nameOf(seat),
        place: race.timing.Racer.place[kartOf(race, seat)],
        seat,
        look:
          kartOf(race, seat) === target
            ? 'target'
            : isSharing(play, seat) || play.seats[seat].isOnline
              ? 'person'
              : undefined,
      }));
    for (const { position, name, tint } of ghosts?.onTrack() ?? [])
      labels.push({ point: above(position), name, tint, look: 'ghost' });
    const away = ({ point }: Label) => point.distanceTo(camera.position);
    const inRange = labels
      .filter((label) => away(label) > RANGE.nearest && (away(label) < RANGE.furthest || label.look === 'target'))
      .sort((one, other) => away(one) - away(other));
    // Of the rivals, only the next one ahead is named, and that tag gives way to any other.
    const isAhead = ({ point }: Label) => point.clone().applyMatrix4(camera.matrixWorldInverse).z < 0;
    const rivals = inRange.filter((label) => !label.look && isAhead(label));
    return [...inRange.filter(({ look }) => look), ...rivals.slice(0, 1)];
  }

  return {
    followRace({ race, viewed }: RaceFrame, viewports: readonly Viewport[], play: RallyPlay) {
      pin(
        viewports.map(({ camera, area }, index) => ({
          camera,
          area,
          labels: labelsFor(race, viewed[index], camera, play),
        })),
      );
    },
    followPodium({ camera, places, tagPoint }: Podium, area: Rect, play: RallyPlay) {
      const labels = places.flatMap(({ seat, place }, index): Label[] => {
        const point = tagPoint(index);
        return point ? [{ point, name: play.nameOf(seat), place, look: 'on-podium' }] : [];
      });
      // Lowest first, so that where two meet, the better place is on top.
      pin([{ camera, area, labels: labels.reverse() }]);
    },
    clear() {
      for (const tag of tags) tag.isHidden.value = true;
    },
    Layer: () => (
      <div aria-hidden="true">
        {tags.map(({ element, isHidden, look, place, name }, index) => (
          <div key={index} ref={element} class={look} hidden={isHidden}>
            <b>{place}</b> {name}
          </div>
        ))}
      </div>
    ),
  };
}

export type Tags = ReturnType<typeof createTags>;
