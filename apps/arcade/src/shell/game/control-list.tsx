import { useState } from 'preact/hooks';
import { Pad, type Control } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { Remapper } from './remapper.tsx';

const PAUSE: Control = {
  id: 'pause',
  player: 0,
  type: -1,
  label: () => 'Pause',
  keys: ['Escape'],
  buttons: [Pad.start],
};

/** Any more would hide below the options, so a wide screen puts them alongside. */
const FEW = 12;

function Legend({ controls }: { controls: readonly Control[] }) {
  const players = [...new Set(controls.map(({ player }) => player))];
  return players.map((player) => (
    <ul key={player} class="key-list">
      {players.length > 1 && <li class="label">Player {player + 1}</li>}
      {controls
        .filter((control) => control.player === player)
        .map((control) => (
          <li key={control.type}>
            <Prompt control={control} all /> <span>{control.label()}</span>
          </li>
        ))}
      {player === players.at(-1) && (
        <li>
          <Prompt control={PAUSE} /> <span>{PAUSE.label()}</span>
        </li>
      )}
    </ul>
  ));
}

/** Each player's keys or buttons, and the way to change them. A touch screen has neither. */
export function ControlList({ controls }: { controls: readonly Control[] }) {
  const [isChanging, setChanging] = useState(false);
  if (lastDevice.value === 'touch' || controls.length === 0) return null;
  return (
    <section class={`controls ${controls.length > FEW ? 'many' : ''}`} aria-label="Controls">
      <button
        class="quiet"
        aria-expanded={isChanging}
        aria-label={isChanging ? 'Done changing controls' : 'Change controls'}
        onClick={() => setChanging(!isChanging)}
      >
        {isChanging ? 'Done' : 'Change'}
      </button>
      {isChanging ? <Remapper controls={controls} /> : <Legend controls={controls} />}
    </section>
  );
}
