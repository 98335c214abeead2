import { Icon } from '@sundown/assets/look/icon.tsx';
import { useRef } from 'preact/hooks';
import { sourceOf } from '../exhibits/sources.ts';
import { HITCH, SIDES } from '../rig/bench.ts';
import type { Exhibit } from '../rig/exhibit.ts';
import { Code } from './code.tsx';
import { ControlButton } from './control-button.tsx';
import { Curves } from './curves.tsx';
import { SIDE_NAMES, SidePanel } from './side-panel.tsx';
import { useBench } from './use-bench.ts';

export function ExhibitSection({ exhibit }: { exhibit: Exhibit }) {
  const { id, title, emblem, api, story, controls } = exhibit;
  const stage = useRef<HTMLDivElement>(null);
  const bench = useBench(exhibit, stage);

  return (
    <section id={id} class="exhibit" aria-labelledby={`${id}-title`}>
      <header>
        <Icon name={emblem} />
        <h2 id={`${id}-title`}>{title}</h2>
        <code>{api}</code>
        <p>{story}</p>
      </header>
      <div class={`stage${bench.isStalled ? ' stalled' : ''}`} ref={stage}>
        <div class="controls">
          <div>
            {controls.map((control, index) => (
              <ControlButton key={control.label} control={control} isDown={bench.down[index]} poke={bench.poke} />
            ))}
          </div>
          <div>
            <button type="button" class="button hitch" onClick={bench.hitch}>
              Hitch <small>{HITCH} ms</small>
            </button>
            <button type="button" class="toggle" aria-pressed={bench.isSlow} onClick={bench.toggleSlow}>
              Slow
            </button>
            <button type="button" class="toggle" onClick={bench.togglePause}>
              {bench.isPaused ? 'Play' : 'Pause'}
            </button>
            <button type="button" class="toggle" onClick={bench.restart}>
              {bench.isDemo ? 'Restart' : 'Demo'}
            </button>
          </div>
        </div>
        {SIDES.map((side) => (
          <SidePanel key={side} exhibit={exhibit} side={side} readings={bench[side]} />
        ))}
      </div>
      {id === 'easing' && <Curves isPaused={bench.isPaused} />}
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
    </section>
  );
}
