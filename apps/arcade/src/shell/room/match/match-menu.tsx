import type { Command } from '@sundown/core';
import { useState } from 'preact/hooks';
import { stampOf } from '../../../input/stamp.ts';
import type { Match } from '../../../protocol/state.ts';
import { useFrames } from '../../../ui/use-frames.ts';
import type { OpenRoom } from '../open-room.ts';
import { LiveMenu } from './live-menu.tsx';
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
    <LiveMenu title={t('menu')} note={t('menu.runsOn')} onClose={onClose}>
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
    </LiveMenu>
  );
}
