import { Icon } from '@sundown/assets/look/icon.tsx';
import { Face } from './face.tsx';
import type { Sign } from './trick-readout.ts';

/** The star marks noon. The hand starts well away from it, or the first frame would look like the last. */
function Clock({ progress }: { progress: number }) {
  return (
    <span class="clock" style={`--progress: ${progress}`}>
      <Icon name="life" />
    </span>
  );
}

/** It starts in the air and flies across, so that the way across tells the time as well as the height. */
function Toss({ progress }: { progress: number }) {
  return (
    <span class="toss" style={`--progress: ${progress}`}>
      <Icon name="coin" />
    </span>
  );
}

export function Pictures({ pictures, face, figure, moving }: Sign) {
  return (
    <span class={`pictures ${moving?.progress === 1 ? 'due' : ''}`} aria-hidden="true">
      {pictures?.map((name, index) => (
        <Icon key={index} name={name} />
      ))}
      {face && <Face character={face} />}
      {figure && <b>{figure}</b>}
      {moving && (moving.trick === 'noon' ? <Clock {...moving} /> : <Toss {...moving} />)}
    </span>
  );
}
