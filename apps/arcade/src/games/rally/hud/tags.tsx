import { signal } from '@preact/signals';
import { createRef } from 'preact';
import { type PerspectiveCamera, Vector3 } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { projectToPage } from '../../../stage/lens.ts';
import type { Rect, Viewport } from '../../../stage/viewport.ts';
import { lassoTarget } from '../rules/lasso.ts';
import type { Race } from '../rules/race.ts';
import type { Circuit } from '../view/circuit.ts';
import type { RallyPlay } from '../view/moment.ts';
import type { Podium } from '../view/podium.ts';
import { nameOf, ordinal } from './words.ts';

/* Metres. */
const ABOVE_KART = 3.55;
const RANGE = { nearest: 10, furthest: 55 };
/** The size of a tag in rem, with a little room round it. Measuring each one would lay the page out in every frame. */
const TAG = { letter: 0.6, padding: 1.2, widest: 10.2, height: 1.7 };
/** CSS pixels. Any nearer to the side of its picture, a tag would reach into the other player's. */
const HALF_TAG = 70;

interface Label {
  point: Vector3;
  name: string;
  place?: number;
  look?: 'ghost' | 'target' | 'honoured';
}

const createTag = () => ({
  element: createRef<HTMLDivElement>(),
  isHidden: signal(true),
  look: signal(''),
  place: signal(''),
  name: signal(''),
});

/** The names that float over karts, and over the podium. */
export function createTags({ racers, roster, players, ghost }: Circuit) {
  const tags = times(players * racers.length + 1, createTag);
  let [rem, measuredAt] = [0, ''];

  function measureRem({ width, height }: Rect) {
    if (measuredAt === `${width} ${height}`) return;
    [rem, measuredAt] = [parseFloat(getComputedStyle(document.documentElement).fontSize), `${width} ${height}`];
  }

  /** A nearer tag hides a further one in its way, unless that one matters: then it stands above. */
  function pin(pictures: { camera: PerspectiveCamera; area: Rect; labels: Label[] }[]) {
    measureRem(pictures[0].area);
    const height = TAG.height * rem;
    const pinned: { x: number; y: number; width: number }[] = [];
    for (const { camera, area, labels } of pictures) {
      for (const { point, name, place, look = '' } of labels) {
        const { x, y: wanted, visible } = projectToPage(camera, area, point);
        const rank = place ? ordinal(place) : '';
        const width = Math.min(TAG.padding + TAG.letter * (rank.length + name.length), TAG.widest) * rem;
        const y = pinned
          .filter((other) => Math.abs(other.x - x) < (other.width + width) / 2)
          .sort((one, other) => other.y - one.y)
          .reduce((free, other) => (Math.abs(other.y - free) < height ? other.y - height : free), wanted);
        const isCrowded = y !== wanted;
        const isCut = pictures.length > 1 && Math.min(x - area.x, area.x + area.width - x) < HALF_TAG;
        if (!visible || isCut || (isCrowded && !look)) continue;
        const tag = tags[pinned.push({ x, y, width }) - 1];
        // Through a signal, the whole style would be parsed again in every frame.
        tag.element.current?.style.setProperty('transform', `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`);
        tag.isHidden.value = false;
        tag.look.value = `pin tag ${look}`;
        tag.place.value = rank;
        tag.name.value = name;
      }
    }
    for (const tag of tags.slice(pinned.length)) tag.isHidden.value = true;
  }

  function labelsFor(race: Race, player: number, camera: PerspectiveCamera, play: RallyPlay): Label[] {
    const kart = race.karts[player];
    if (race.time <= 0 || race.Progress[kart].status !== 'racing') return [];
    const { item, rolling } = race.Pocket[kart];
    const target = item === 'lasso' && !rolling ? lassoTarget(race, kart) : undefined;
    const above = ({ x, y, z }: Vector3) => new Vector3(x, y + ABOVE_KART, z);
    const labels = racers
      .filter(({ index }) => index !== player)
      .map(({ index, position }): Label => ({
        point: above(position),
        name: nameOf(roster[index], play),
        place: race.board.Racer.place[race.karts[index]],
        look: race.karts[index] === target ? 'target' : undefined,
      }));
    if (ghost?.object.visible) labels.push({ point: above(ghost.object.position), name: 'Ghost', look: 'ghost' });
    const away = ({ point }: Label) => point.distanceTo(camera.position);
    return labels
      .filter((label) => away(label) > RANGE.nearest && (away(label) < RANGE.furthest || label.look === 'target'))
      .sort((one, other) => away(one) - away(other));
  }

  return {
    followRace(race: Race, viewports: readonly Viewport[], play: RallyPlay) {
      pin(
        viewports.map(({ camera, area }, player) => ({ camera, area, labels: labelsFor(race, player, camera, play) })),
      );
    },
    followPodium({ camera, honours, tagPoint }: Podium, area: Rect, play: RallyPlay) {
      const labels = honours.flatMap(({ entrant, place }, index): Label[] => {
        const point = tagPoint(index);
        return point ? [{ point, name: nameOf(entrant, play), place, look: 'honoured' }] : [];
      });
      // Lowest first, so that where two meet, the better place is on top.
      pin([{ camera, area, labels: labels.reverse() }]);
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
