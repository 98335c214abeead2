import { signal } from '@preact/signals';
import { playSound } from '../../../audio/audio.ts';
import type { GameLesson } from '../../lesson.ts';
import type { View } from '../../presentation.ts';
import { playerControls } from '../hud/controls.ts';
import { presentation } from '../presentation.ts';
import { autopilot } from '../rules/autopilot.ts';
import { layOutSchool, startLesson } from '../rules/lesson/index.ts';
import { LEARNER, SEATS, type Lesson } from '../rules/lesson/state.ts';
import { ActionType } from '../rules/world/controls.ts';
import type { RallyOptions } from '../rules/world/options.ts';
import type { Track } from '../tracks/track.ts';
import type { RallySetup } from '../view/common/race-frame.ts';
import { loadKit } from '../view/scenery/kit.ts';
import { Card, type Shown } from './card.tsx';
import { cueOf } from './cue.ts';
import { headline, Report } from './report.tsx';
import { t } from './words.ts';
import './lesson.css';

/** A race's view, with the lesson's card in place of its places and times. */
function createView(setup: RallySetup): View<RallyOptions, Lesson> {
  const view = presentation.createView(setup);
  const [controls] = playerControls(1);
  /** Undefined once the lesson is over. */
  const shown = signal<Shown | undefined>(undefined);
  let current: Lesson;

  function read() {
    const { skill, learnt } = current.state.progress;
    const next = current.state.result ? undefined : { cue: cueOf(current), skill, learnt: [...learnt] };
    const last = shown.peek();
    if (JSON.stringify(next) === JSON.stringify(last)) return;
    if (next?.cue.tone === 'praise' && next.cue.say !== last?.cue.say) playSound('best-lap');
    shown.value = next;
  }

  return {
    ...view,
    begin(play) {
      current = play.simulation;
      view.begin(play);
      read();
    },
    update(frame) {
      read();
      return view.update(frame);
    },
    Hud: ({ play }) => (
      <div class="lesson" data-skill={shown.value?.skill} data-controls={shown.value?.cue.controls?.join(' ')}>
        <view.Hud play={play} />
        {shown.value && <Card shown={shown.value} controls={controls} />}
      </div>
    ),
  };
}

/** Kept, so that a restart builds no scenery. */
let school: Track | undefined;

export const lesson: GameLesson<RallyOptions, Lesson> = {
  title: t.later('title'),
  seats: SEATS,
  keptOptions: ['kart'],
  rules: { start: (setup) => startLesson(setup, (school ??= layOutSchool(t('title')))), autopilot },
  isSkipped: ({ isSkipped }) => isSkipped,
  presentation: {
    ...presentation,
    load: () => loadKit(),
    pauseChoices: () => [{ label: t('skip.long'), command: { player: LEARNER, type: ActionType.retire, value: 1 } }],
    createView,
    headline,
    Results: Report,
  },
};
