// What stands on the map at one size, whatever the zoom.
import { formatNumber } from '../../../../messages/format.ts';
import { spotAt } from '../../tracks/course.ts';
import type { Flat } from '../../tracks/geometry.ts';
import { ICONS, TINTS } from '../icons.tsx';
import { entryOf, isSamePart, partsOf, PLACED } from '../model/parts.ts';
import { thingOf } from '../model/things.ts';
import type { Session } from '../session.ts';
import { lineThrough } from './ground.tsx';
import { CROWDED, type Handle, handlesOf, placeOf } from './handles.ts';
import { type MapView, toPixels } from './view.ts';

export function Marks({ session, view }: { session: Session; view: MapView }) {
  const { design, road, faults } = session.sketch.value;
  const selected = session.selected.value;
  const arrow = spotAt(road, session.marker.value);
  const handles = handlesOf(design, selected, view.scale);
  // Zooming in gives each of these its handle.
  const dots = partsOf(design, PLACED).filter(
    (part) => !handles.some((handle) => handle.kind === 'part' && isSamePart(handle.part, part)),
  );

  function moveTo(point: Flat) {
    const { x, z } = toPixels(view, point);
    return `translate(${x.toFixed(1)} ${z.toFixed(1)})`;
  }

  function draw(handle: Handle) {
    if (handle.kind === 'end') return <rect x="-6" y="-6" width="12" height="12" rx="3" />;
    const name = handle.kind === 'part' ? thingOf(handle.part.list, entryOf(design, handle.part)) : 'plus';
    const isSelected = handle.kind === 'part' && isSamePart(handle.part, selected);
    const isSmall = name === 'plus' || (!isSelected && (name === 'landmark' || view.scale < CROWDED));
    return (
      <g transform={isSmall ? 'scale(0.72)' : undefined}>
        {isSelected && <circle class="halo" r="17" />}
        <circle r="12.5" fill={TINTS[name === 'plus' ? 'corner' : name]} />
        {name === 'corner' ? (
          <text y="5.5">{handle.kind === 'part' && formatNumber(handle.part.index + 1)}</text>
        ) : (
          <path d={ICONS[name]} transform="scale(0.72) translate(-12 -12)" />
        )}
      </g>
    );
  }

  return (
    <>
      <path class="polygon" d={`${lineThrough(design.corners.map((corner) => toPixels(view, corner)))}Z`} />
      {faults.map(({ at }, index) => at && <circle key={index} class="fault" r="22" transform={moveTo(at)} />)}
      {dots.map((part, index) => (
        <circle
          key={index}
          class="dot"
          r="3.5"
          fill={TINTS[thingOf(part.list, entryOf(design, part))]}
          transform={moveTo(placeOf(design, part))}
        />
      ))}
      <path
        class="arrow"
        d="M0-15L11 11L0 5L-11 11Z"
        transform={`${moveTo(arrow)} rotate(${(-arrow.heading * 180) / Math.PI})`}
      />
      {handles.map((handle, index) => (
        <g key={index} class={`handle ${handle.kind}`} transform={moveTo(handle.at)}>
          {draw(handle)}
        </g>
      ))}
    </>
  );
}
