import type { Control } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { Prompt } from '../../ui/prompt.tsx';

/** Each player's keys or buttons. Touch controls explain themselves on the screen. */
export function ControlList({ controls }: { controls: readonly Control[] }) {
  if (lastDevice.value === 'touch') return null;
  const players = [...new Set(controls.map(({ player }) => player))];
  return players.map((player) => (
    <section key={player} class="controls">
      <h2 class="label">{players.length > 1 ? `Player ${player + 1}` : 'Controls'}</h2>
      <ul>
        {controls
          .filter((control) => control.player === player)
          .map((control) => (
            <li key={control.type}>
              <Prompt control={control} all /> <span>{control.label}</span>
            </li>
          ))}
      </ul>
    </section>
  ));
}
