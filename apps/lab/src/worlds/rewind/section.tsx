import { useRef } from 'preact/hooks';
import { Code } from '../../page/code.tsx';
import { ControlButton } from '../../page/control-button.tsx';
import { RunButtons } from '../../page/run-buttons.tsx';
import { Section, type Heading } from '../../page/section.tsx';
import { useLive } from '../../page/use-live.ts';
import { Pen } from '../../picture/pen.ts';
import { sourceOf } from '../../sources.ts';
import { drawRaid, drawRecording } from './picture.ts';
import { Reel, STEPS } from './reel.ts';
import { STEP } from './rules.ts';

export const REWIND: Heading = {
  id: 'rewind',
  title: 'Rewind',
  emblem: 'campfire',
  api: 'createSnapshots, createTimeline',
  story: 'Drag time back: the fallen get up, and the dice roll the same again. Throw dynamite to start another future.',
};

/** It opens in the past, with both hashes to show. */
const [OPENING_STEP, OPENING_LENGTH] = [800, 1300];
/** How far an arrow key moves the slider, in steps. */
const NOTCH = 10;

const hex = (hash: number) => hash.toString(16).padStart(8, '0');
const seconds = (steps: number) => `${((steps * STEP) / 1000).toFixed(2)} s`;

function statusOf(reel?: Reel) {
  const steps = reel?.timeline.steps ?? 0;
  const isPast = reel !== undefined && steps < reel.timeline.length;
  return {
    steps,
    hash: reel ? hex(reel.hash) : '–',
    firstHash: isPast ? hex(reel.notes[steps].hash) : undefined,
    isDemo: reel?.isDemo ?? true,
    isRewinding: reel?.isRewinding ?? false,
    isAtEnd: reel?.isAtEnd ?? false,
  };
}

export function RewindSection() {
  const stage = useRef<HTMLDivElement>(null);
  const live = useLive(stage, {
    open: () => new Reel(OPENING_STEP, OPENING_LENGTH),
    restart: () => new Reel(),
    draw: (canvas, reel, index) => [drawRaid, drawRecording][index](new Pen(canvas), reel),
    statusOf,
  });
  const { steps, hash, firstHash, isDemo, isRewinding, isAtEnd } = live.status;
  const grab = () => live.hold((reel) => reel.rewind(false));
  const sameness = hash === firstHash ? '= The very same world' : '≠ Another world';

  return (
    <Section {...REWIND} class="world">
      <div class="stage" ref={stage}>
        <div class="controls">
          <div>
            <ControlButton
              control={{ label: 'Hold to rewind', command: 'rewind', release: 'play' }}
              isDown={isRewinding}
              poke={(command) => live.act((reel) => reel.rewind(command === 'rewind'))}
            />
            <ControlButton
              control={{ label: 'Throw dynamite', command: 'throw' }}
              isDown={false}
              poke={() => live.act((reel) => reel.throwDynamite())}
            />
          </div>
          <div>
            <RunButtons live={live} isDemo={isDemo} />
          </div>
        </div>
        <div class="side exact reel">
          <canvas class="scene" role="img" aria-label="A sheriff holds a bank against a stream of bandits" />
          <div class="hashes">
            <dl class="figures">
              <div>
                <dt>Time</dt>
                <dd translate={false}>{seconds(steps)}</dd>
              </div>
              <div>
                <dt>The world’s hash</dt>
                <dd translate={false}>{hash}</dd>
              </div>
              <div>
                <dt>The first time here</dt>
                <dd translate={false}>{firstHash ?? '–'}</dd>
              </div>
            </dl>
            <p class="verdict">{firstHash ? sameness : isAtEnd ? 'The end: wind it back' : 'Recording'}</p>
          </div>
          <div class="scrubber">
            <canvas aria-hidden="true" />
            <input
              type="range"
              aria-label="Time"
              aria-valuetext={seconds(steps)}
              max={STEPS}
              step={NOTCH}
              value={steps}
              onFocus={grab}
              onPointerDown={grab}
              onInput={({ currentTarget }) => live.hold((reel) => reel.scrub(currentTarget.valueAsNumber))}
            />
          </div>
        </div>
      </div>
      <div class="listings exact">
        <Code title="The rules, with no code for going back" source={sourceOf('rewind', 'rules')} isLong />
        <Code title="The timeline that winds them" source={sourceOf('rewind', 'reel')} isLong />
      </div>
    </Section>
  );
}
