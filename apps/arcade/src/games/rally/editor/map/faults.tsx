import { clamp } from '@sundown/core';
import { isSamePart } from '../model/parts.ts';
import type { Session } from '../session.ts';
import { adviceFor, t } from '../words.ts';
import { type MapView, type Size, toPixels } from './view.ts';

const NOTE = { width: 220, gap: 28, left: 6, right: 58 }; // px; the zoom buttons are on the right

/** The one that is put into words: the selected part's, if it has one. */
function foremostFault({ sketch, selected }: Session) {
  const { faults } = sketch.value;
  return faults.find((fault) => isSamePart(fault, selected.value)) ?? faults.at(0);
}

/** Beside the fault, on the side that has more room, and always on the map. */
export function FaultNote({ session, view, size }: { session: Session; view: MapView; size: Size }) {
  const fault = foremostFault(session);
  const { x, z } = fault?.at ? toPixels(view, fault.at) : { x: 0, z: 0 };
  const inset = clamp(size.height / 2 - Math.abs(z), 0, size.height) + NOTE.gap;
  const left = clamp(x + (size.width - NOTE.width) / 2, NOTE.left, size.width - NOTE.width - NOTE.right);
  return (
    <p
      class="fault-note"
      role="status"
      style={{ width: `${NOTE.width}px`, left: `${left}px`, [z > 0 ? 'bottom' : 'top']: `${inset}px` }}
    >
      {fault && adviceFor(session.design.value, fault)}
    </p>
  );
}

export function Status({ session, view }: { session: Session; view: MapView }) {
  const { road, faults } = session.sketch.value;
  const fault = foremostFault(session);
  if (!fault) return <p class="track-status">{t('status.sound', { length: Math.round(road.length) })}</p>;
  const { at, list, index } = fault;

  function show() {
    session.mapView.value = at && { ...view, ...at };
    if (list && index !== undefined) session.selected.value = { list, index };
  }
  return (
    <button class="track-status faulty" title={t('status.show')} onClick={show}>
      {t('status.faults', { count: faults.length })}
    </button>
  );
}
