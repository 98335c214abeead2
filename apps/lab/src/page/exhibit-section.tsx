import { useRef, useState } from 'preact/hooks';
import { Bench, HITCH, SIDES } from '../rig/bench.ts';
import type { Exhibit } from '../rig/exhibit.ts';
import { sourceOf } from '../sources.ts';
import { Code } from './code.tsx';
import { ControlButton } from './control-button.tsx';
import { Curves } from './curves.tsx';
import { RunButtons } from './run-buttons.tsx';
import { show } from './screen.ts';
import { Section } from './section.tsx';
import { SIDE_NAMES, SidePanel } from './side-panel.tsx';
import { useLive } from './use-live.ts';

const SLOW_MOTION = 0.25;

const statusOf = (exhibit: Exhibit, bench?: Bench) => ({
  exact: bench?.readings('exact') ?? [],
  naive: bench?.readings('naive') ?? [],
  down: exhibit.controls.map((control) => bench?.isDown(control) ?? false),
  isDemo: bench?.isDemo ?? true,
  isStalled: bench?.isStalled ?? false,
});

export function ExhibitSection({ exhibit }: { exhibit: Exhibit }) {
  const { id, controls } = exhibit;
  const stage = useRef<HTMLDivElement>(null);
  const [isSlow, setSlow] = useState(false);
  const live = useLive(stage, {
    open() {
      const bench = new Bench(exhibit);
      bench.advance(exhibit.demo.still);
      return bench;
    },
    restart: () => new Bench(exhibit),
    draw: (canvas, bench, index) => show(canvas, exhibit, bench.lanes[index]),
    statusOf: (bench) => statusOf(exhibit, bench),
    speed: isSlow ? SLOW_MOTION : 1,
  });
  const { status } = live;
  const poke = (command: string, value?: number) => live.act((bench) => bench.poke(command, value));

  return (
    <Section {...exhibit} class="tool">
      <div class={`stage${status.isStalled ? ' stalled' : ''}`} ref={stage}>
        <div class="controls">
          <div>
            {controls.map((control, index) => (
              <ControlButton key={control.label} control={control} isDown={status.down[index]} poke={poke} />
            ))}
          </div>
          <div>
            <button type="button" class="button hitch" onClick={() => live.act((bench) => bench.hitch())}>
              Hitch <small>{HITCH} ms</small>
            </button>
            <button type="button" class="toggle" aria-pressed={isSlow} onClick={() => setSlow(!isSlow)}>
              Slow
            </button>
            <RunButtons live={live} isDemo={status.isDemo} />
          </div>
        </div>
        {SIDES.map((side) => (
          <SidePanel key={side} exhibit={exhibit} side={side} readings={status[side]} />
        ))}
      </div>
      {id === 'tweens' && <Curves isPaused={live.isPaused} />}
      <div class="listings">
        {SIDES.map((side) => (
          <Code
            key={side}
            class={side}
            title={`${SIDE_NAMES[side]}: the code that runs above`}
            source={sourceOf(id, side)}
          />
        ))}
      </div>
    </Section>
  );
}
