import { useState } from 'preact/hooks';
import type { Control } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { Remapper } from './remapper.tsx';

function Legend({ controls }: { controls: readonly Control[] }) {
  const players = [...new Set(controls.map(({ player }) => player))];
  return players.map((player) => (
    <ul key={player} class="key-list">
      {players.length > 1 && <li class="label">Player {player + 1}</li>}
      {controls
        .filter((control) => control.player === player)
        .map((control) => (
          <li key={control.type}>
            <Prompt control={control} all /> <span>{control.label}</span>
          </li>
        ))}
    </ul>
  ));
}

/** Each player's keys or buttons, and the way to change them. Touch controls explain themselves on the screen. */
export function ControlList({ controls }: { controls: readonly Control[] }) {
  const [isChanging, setChanging] = useState(false);
  if (lastDevice.value === 'touch' || controls.length === 0) return null;
  return (
    <section class="controls" aria-label="Controls">
      <button
        class="quiet"
        aria-expanded={isChanging}
        aria-label="Change controls"
        onClick={() => setChanging(!isChanging)}
      >
        Change
      </button>
      {isChanging ? <Remapper controls={controls} /> : <Legend controls={controls} />}
    </section>
  );
}
