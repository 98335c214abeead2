import { createRef } from 'preact';
import { type PerspectiveCamera, Vector3 } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { formatPlace } from '../../../messages/format.ts';
import { depthFrom, projectToPage } from '../../../stage/lens.ts';
import type { Rect, Viewport } from '../../../stage/viewport.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import { MOST_GHOSTS } from '../../contract.ts';
import type { Frame } from '../../presentation.ts';
import { lassoTarget } from '../rules/mechanics/lasso.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { kartOf, isRacing, readyItem, ropeOf } from '../rules/world/readouts.ts';
import type { Circuit } from '../view/circuit.ts';
import type { RallyPlay, RaceFrame } from '../view/common/race-frame.ts';
import { isSharing } from '../view/karts/liveries.ts';
import type { Podium } from '../view/podium/podium.ts';
import { createObstacles } from './obstacles.ts';
import { createSlot, layOutTags } from './tag-layout.ts';

/* Metres. */
const ABOVE_KART = 3.65;
const RANGE = { nearest: 11, furthest: 55 };
/** Metres in favour of a tag that is already shown, so that it does not flicker at the end of its range or between two rivals. */
const LOYALTY = 2;

/** In the order in which they are given room. */
const LOOKS = ['roped', 'target', 'on-podium', 'person', 'ghost', 'rival'] as const;

const createTag = () => ({
  ...createSlot(),
  element: createRef<HTMLDivElement>(),
  /** What the element has now, and the layout that it was measured in. */
  written: { words: '', transform: '', isShown: false, layout: undefined as unknown },
});
type Tag = ReturnType<typeof createTag>;

interface Label {
  /** Each kart keeps its tag, and so its row, from frame to frame. */
  tag: Tag;
  point: Vector3;
  name: string;
  place?: number;
  look: (typeof LOOKS)[number];
  tint?: string;
}

function write({ tag, name, place, look, tint = '' }: Label, layout: unknown) {
  const [element, words] = [tag.element.current!, `${place} ${name} ${look} ${tint}`];
  if (words === tag.written.words && layout === tag.written.layout) return;
  Object.assign(tag.written, { words, layout });
  element.className = `pin tag ${look}`;
  element.style.setProperty('--seat', tint);
  element.firstChild!.firstChild!.nodeValue = place ? `${formatPlace(place)} ` : '';
  element.lastChild!.nodeValue = name;
  [tag.width, tag.height] = [element.offsetWidth, element.offsetHeight];
}

function move({ element: { current: element }, written, isShown, x, y, width, height, lift }: Tag) {
  if (!element) return;
  if (isShown !== written.isShown) element.hidden = !(written.isShown = isShown);
  if (!isShown) return;
  const transform = `translate(${(x + width / 2).toFixed(1)}px,${(y + height / 2 - lift).toFixed(1)}px)`;
  if (transform !== written.transform) element.style.transform = written.transform = transform;
}

/** The names that float over karts, and over the podium. */
export function createTags({ kartViews, ghosts }: Circuit, mostViewports: number) {
  const tagsOf = times(mostViewports, () => times(kartViews.length + (ghosts ? MOST_GHOSTS : 0), createTag));
  const obstacles = createObstacles();

  function pin(tags: Tag[], labels: Label[], camera: PerspectiveCamera, area: Rect, elapsed: number) {
    const inSight: Tag[] = [];
    for (const label of labels.sort((one, other) => LOOKS.indexOf(one.look) - LOOKS.indexOf(other.look))) {
      const { tag } = label;
      const { x, y, visible } = projectToPage(camera, area, label.point);
      if (!visible || !tag.element.current) continue;
      write(label, obstacles.boxes());
      [tag.x, tag.y] = [x - tag.width / 2, y - tag.height / 2];
      inSight.push(tag);
    }
    if (inSight.length > 0) layOutTags(inSight, area, obstacles.boxes(), elapsed);
    for (const tag of tags) {
      tag.isShown &&= inSight.includes(tag);
      move(tag);
    }
  }

  function labelsFor(race: RaceWorld, followed: number, tags: Tag[], camera: PerspectiveCamera, play: RallyPlay) {
    const labels: Label[] = [];
    const kart = kartOf(race, followed);
    if (race.state.time <= 0 || !isRacing(race, kart)) return labels;
    const rope = ropeOf(race, kart);
    const roped = rope === undefined ? undefined : race.Rope[rope].target;
    const target = readyItem(race, kart) === 'lasso' ? lassoTarget(race, kart) : undefined;
    const above = ({ x, y, z }: Vector3) => new Vector3(x, y + ABOVE_KART, z);

    /** How far ahead of the camera, if that is in range. */
    function depthOf(position: Vector3, { isShown }: Tag) {
      const [depth, slack] = [depthFrom(camera, position), isShown ? LOYALTY : 0];
      return depth > RANGE.nearest - slack && depth < RANGE.furthest + slack ? depth - slack : Infinity;
    }

    // Of the rivals, only the nearest is named.
    let [rival, nearest]: [Label | undefined, number] = [undefined, Infinity];
    for (const other of race.karts()) {
      const seat = race.Kart.seat[other];
      const [{ position }, tag] = [kartViews[seat], tags[seat]];
      const depth = depthOf(position, tag);
      const isPerson = isSharing(play, seat) || play.seats[seat].isOnline;
      const look = other === roped ? 'roped' : other === target ? 'target' : isPerson ? 'person' : 'rival';
      const isWanted = look === 'rival' ? depth < nearest : look !== 'person' || depth < Infinity;
      if (other === kart || !isWanted) continue;
      const place = race.timing.Racer.place[other];
      const label: Label = {
        tag,
        point: above(position),
        name: play.nameOf(seat),
        place,
        look,
        tint: SEAT_COLOURS[seat],
      };
      if (look === 'rival') [rival, nearest] = [label, depth];
      else labels.push(label);
    }
    for (const [index, { position, name, tint }] of ghosts?.onTrack().entries() ?? []) {
      const tag = tags[kartViews.length + index];
      if (depthOf(position, tag) < Infinity) labels.push({ tag, point: above(position), name, tint, look: 'ghost' });
    }
    return rival ? [...labels, rival] : labels;
  }

  function clear(from = 0) {
    for (const tags of tagsOf.slice(from)) for (const tag of tags) move(Object.assign(tag, createSlot()));
  }

  /** A new HUD has new elements. */
  function attach(element: Element | null) {
    for (const tag of tagsOf.flat()) tag.written = createTag().written;
    return obstacles.watch(element);
  }

  return {
    followRace({ race, viewed, elapsed }: RaceFrame, viewports: readonly Viewport[], play: RallyPlay) {
      for (const [index, { camera, area }] of viewports.entries()) {
        const tags = tagsOf[index];
        pin(tags, labelsFor(race, viewed[index], tags, camera, play), camera, area, elapsed);
      }
      if (viewports.length < mostViewports) clear(viewports.length);
    },
    followPodium(
      { camera, places, tagPoint }: Podium,
      { area, elapsed }: Pick<Frame, 'area' | 'elapsed'>,
      play: RallyPlay,
    ) {
      const [tags] = tagsOf;
      const labels = places.flatMap(({ seat, place }, index): Label[] => {
        const point = tagPoint(index);
        return point ? [{ tag: tags[seat], point, name: play.nameOf(seat), place, look: 'on-podium' }] : [];
      });
      // Lowest first, so that where two meet, the better place is on top.
      pin(tags, labels.reverse(), camera, area, elapsed);
    },
    clear,
    Layer: () => (
      <div aria-hidden="true" ref={attach}>
        {tagsOf.flat().map(({ element }, index) => (
          <div key={index} ref={element} class="pin tag" hidden>
            <b> </b>{' '}
          </div>
        ))}
      </div>
    ),
  };
}

export type Tags = ReturnType<typeof createTags>;
