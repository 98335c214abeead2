import { computed } from '@preact/signals';
import type { TrackEditor } from '../../track-editor.ts';
import { encodeTrack } from '../custom/code.ts';
import { trackName } from '../messages/menu.ts';
import { CUPS, TRACK_PLANS } from '../tracks/index.ts';
import { surprise } from '../tracks/surprise/surprise.ts';
import { loadKit } from '../view/scenery/kit.ts';
import { BLANK, openDesign } from './model/starts.ts';
import { createOrbit } from './preview/orbit.ts';
import { createPreview } from './preview/preview.ts';
import { Screen } from './screen.tsx';
import { createSession } from './session.ts';
import { t } from './words.ts';

export const trackEditor: TrackEditor = {
  load: () => loadKit(),
  blank: () => encodeTrack(BLANK),
  surprise: (seed) => encodeTrack({ ...surprise(seed), name: t('surprise.name', { seed }) }),
  builtIn: () =>
    [...new Set([...Object.values(CUPS).flat(), ...TRACK_PLANS])].map((plan) =>
      encodeTrack({ ...plan, name: trackName(plan) }),
    ),
  open(code, onChange) {
    const session = createSession(openDesign(code), onChange);
    const orbit = createOrbit();
    return {
      code: session.code,
      canBeRaced: computed(() => session.sketch.value.faults.length === 0),
      marker: session.marker,
      finish: () => session.finish(),
      backOut: session.backOut,
      Screen: (slots) => <Screen {...slots} session={session} orbit={orbit} />,
      createPreview: () => createPreview(session, orbit),
    };
  },
};
