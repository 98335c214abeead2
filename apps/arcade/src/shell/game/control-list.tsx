import { useState } from 'preact/hooks';
import { Pad, type Control } from '../../input/control.ts';
import { lastDevice } from '../../input/device.ts';
import { remapped } from '../../input/remap.ts';
import { t as common } from '../../messages/common.ts';
import { formatNumber } from '../../messages/format.ts';
import { t } from '../../messages/game-screens.ts';
import { Choices } from '../../ui/choices.tsx';
import { Prompt } from '../../ui/prompt.tsx';
import { Remapper } from './remapper.tsx';

const PAUSE: Control = {
  id: 'pause',
  player: 0,
  type: -1,
  label: t.later('play.pause'),
  keys: ['Escape'],
  buttons: [Pad.start],
};

/** How many of each player's controls are listed until Change shows them all. A game lists its main ones first. */
const AT_A_GLANCE = 6;
/** With more players than this, and more controls than FEW, the list shows one player at a time. */
const FEW = 12;
const MOST_LISTED_TOGETHER = 2;

const playersOf = (controls: readonly Control[]) => [...new Set(controls.map(({ player }) => player))];

const Key = ({ control }: { control: Control }) => (
  <li>
    <Prompt control={control} all /> <span>{control.label()}</span>
  </li>
);

interface ListProps {
  controls: readonly Control[];
  /** False where there is no pause, and its key only opens a menu. */
  canPause?: boolean;
}

function KeyLists({ controls, canPause }: ListProps) {
  const players = playersOf(controls);
  return players.map((player) => {
    const own = controls.filter((control) => control.player === player);
    return (
      <ul key={player} class="key-list">
        {players.length > 1 && <li class="label">{common('player', { number: player + 1 })}</li>}
        {own.every((control) => !control.controller && remapped(control).keys.length === 0) && (
          <li class="aside">{t('controls.needsPad')}</li>
        )}
        {own.slice(0, AT_A_GLANCE).map((control) => (
          <Key key={control.id} control={control} />
        ))}
        {own.length > AT_A_GLANCE && <li class="aside">{t('controls.more', { count: own.length - AT_A_GLANCE })}</li>}
        {canPause && players.length === 1 && own.length < AT_A_GLANCE && <Key control={PAUSE} />}
      </ul>
    );
  });
}

/** Each player's keys or buttons, and the way to change them. A touch screen has neither. */
export function ControlList({ controls, canPause = true }: ListProps) {
  const [isChanging, setChanging] = useState(false);
  const [chosenPlayer, setChosenPlayer] = useState(0);
  if (lastDevice.value === 'touch' || controls.length === 0) return null;
  const players = playersOf(controls);
  const isOneAtATime = players.length > MOST_LISTED_TOGETHER && controls.length > FEW;
  const shownPlayer = players.includes(chosenPlayer) ? chosenPlayer : players[0];
  const listed = isOneAtATime ? controls.filter(({ player }) => player === shownPlayer) : controls;
  return (
    <section class="controls" aria-label={t('controls.title')}>
      {isOneAtATime && (
        <Choices
          label={t('controls.player')}
          choices={players.map((value) => ({ value, label: formatNumber(value + 1) }))}
          value={shownPlayer}
          onChange={setChosenPlayer}
        />
      )}
      <button
        class="quiet"
        aria-expanded={isChanging}
        aria-label={t(isChanging ? 'controls.done.label' : 'controls.change.label')}
        onClick={() => setChanging(!isChanging)}
      >
        {t(isChanging ? 'controls.done' : 'controls.change')}
      </button>
      {isChanging ? (
        <>
          {canPause && (
            <ul class="key-list">
              <Key control={PAUSE} />
            </ul>
          )}
          <Remapper controls={controls} listed={listed} />
        </>
      ) : (
        <KeyLists canPause={canPause} controls={listed} />
      )}
    </section>
  );
}
