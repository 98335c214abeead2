import type { Command } from '@sundown/core';
import { useState } from 'preact/hooks';
import { stampOf } from '../../../input/stamp.ts';
import { t as screens } from '../../../messages/game-screens.ts';
import type { Match } from '../../../protocol/state.ts';
import { useFrames } from '../../../ui/use-frames.ts';
import { useFocus } from '../../browser/hooks.ts';
import { FullScreenSwitch } from '../../widgets/full-screen.tsx';
import { Volumes } from '../../widgets/setting-fields.tsx';
import type { OpenRoom } from '../open-room.ts';
import type { LiveRunner } from './live-runner.ts';
import { t } from './words.ts';

interface MatchMenuProps {
  room: OpenRoom;
  match: Match;
  /** Undefined while the game loads. */
  runner: LiveRunner | undefined;
  onClose(this: void, stamp: number): void;
}

/** What the game itself offers, such as retiring. It changes as the game runs on. */
function useChoices(runner: LiveRunner | undefined) {
  const read = () => (runner?.isRunning() && runner.presentation.pauseChoices?.(runner.attempt.value.play)) || [];
  const [, setLabels] = useState('');
  useFrames(() =>
    setLabels(
      read()
        .map(({ label }) => label)
        .join(),
    ),
  );
  return read();
}

/** In place of a pause. The game runs on behind it. */
export function MatchMenu({ room, match, runner, onClose }: MatchMenuProps) {
  const { host, members, phase, night } = room.state.value;
  const own = room.member.value;
  const isAlone = match.players.every(({ member }) => member === own || !members.some(({ id }) => id === member));
  const mayStop = host === own && (phase === 'briefing' || isAlone);
  const choices = useChoices(runner);

  function choose(command: Command, stamp: number) {
    onClose(stamp);
    runner?.attempt.value.play.send(command, stamp);
  }

  return (
    <div class="overlay match-menu">
      <section class="panel menu pause-menu" role="dialog" aria-labelledby="menu-title" aria-describedby="why">
        <h1 id="menu-title">{t('menu')}</h1>
        <p class="aside" id="why">
          {t('menu.runsOn')}
        </p>
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={(event) => onClose(stampOf(event))}>
          {screens('pause.resume')}
        </button>
        {choices.map(({ label, command }) => (
          <button key={label} class="button" onClick={(event) => choose(command, stampOf(event))}>
            {label}
          </button>
        ))}
        {mayStop && (
          <button class="button" onClick={() => room.send({ kind: 'stop' })}>
            {t(night ? 'menu.endNight' : 'menu.stop')}
          </button>
        )}
        <button class="button" onClick={room.leave}>
          {t('menu.leave')}
        </button>
        <Volumes />
        <FullScreenSwitch />
      </section>
    </div>
  );
}
