import type { Command } from '@sundown/core';
import { useState } from 'preact/hooks';
import { stampOf } from '../../input/stamp.ts';
import type { Text } from '../../messages/catalogue.ts';
import { t } from '../../messages/game-screens.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { useFocus } from '../browser/hooks.ts';
import { PauseReason } from '../../play/pause-reason.ts';
import type { Runner } from '../runner/runner.ts';
import { Volumes } from '../widgets/setting-fields.tsx';
import { FullScreenSwitch } from '../widgets/full-screen.tsx';
import { MissingPad } from '../seats/missing-pad.tsx';
import { PausedPlayers } from './paused-players.tsx';

const EXPLANATIONS: Partial<Record<PauseReason, Text>> = {
  [PauseReason.hidden]: t.later('pause.away'),
  [PauseReason.unfocused]: t.later('pause.away'),
  [PauseReason.graphics]: t.later('pause.graphics'),
  [PauseReason.pad]: t.later('pause.pad'),
  [PauseReason.continued]: t.later('pause.continued'),
};

export function PauseMenu({ runner, onQuit }: { runner: Runner; onQuit(this: void): void }) {
  const attempt = runner.attempt.value;
  const padless = attempt.feed.localSeats.find(attempt.lacksPad);
  const explanation = padless === undefined && EXPLANATIONS[runner.pauseReason.value]?.();
  const { play } = attempt;
  const isDecided = attempt.isDecided();
  const cost = isDecided ? undefined : attempt.restartCost();
  const [isAsking, setAsking] = useState(false);
  const choices = play.watching ? [] : (runner.presentation.pauseChoices?.(play) ?? []);
  const isShared = attempt.canHandOver && attempt.feed.localSeats.length > 1;

  function choose(command: Command, stamp: number) {
    runner.resume(stamp);
    play.send(command, stamp);
  }

  return (
    <div class="overlay">
      <div class="pause-panels" role="dialog" aria-labelledby="paused" aria-describedby="why">
        <section class="panel menu pause-menu">
          <h1 id="paused">{t('pause.title')}</h1>
          {explanation && (
            <p class="aside" id="why">
              {explanation}
            </p>
          )}
          {padless !== undefined && (
            <MissingPad
              name={play.nameOf(padless)}
              party={{ players: attempt.info.players ?? [] }}
              onChoose={(controller) => runner.setController(padless, controller)}
            />
          )}
          <button
            class="button primary"
            ref={useFocus<HTMLButtonElement>()}
            onClick={(event) => runner.resume(stampOf(event))}
          >
            {t('pause.resume')}
          </button>
          {/* In a games night it would let whoever is losing start again. */}
          <button
            class="button"
            disabled={attempt.info.night !== undefined}
            onClick={() => (cost ? setAsking(true) : runner.restart())}
          >
            {t('pause.restart')}
          </button>
          <button class="button" onClick={onQuit}>
            {t('pause.quit')}
          </button>
          {!isShared &&
            choices.map(({ label, command }) => (
              <button key={label} class="button" onClick={(event) => choose(command, stampOf(event))}>
                {label}
              </button>
            ))}
          {isDecided && (
            <button class="button" onClick={() => runner.skipToEnd()}>
              {t('pause.skip')}
            </button>
          )}
          {/* A phone has no room for these beside a missing pad's choices. */}
          {padless === undefined && (
            <>
              {attempt.saver && <p class="aside">{isDecided ? t('pause.decided') : t('pause.saved')}</p>}
              <Volumes />
              <FullScreenSwitch />
            </>
          )}
        </section>
        {isShared && <PausedPlayers attempt={attempt} choices={choices} onChoose={choose} />}
      </div>
      {isAsking && cost && (
        <Confirm
          title={t('restart.title')}
          text={t(attempt.info.daily ? 'restart.dailyCost' : 'restart.cost', { cost })}
          action={t('restart.action')}
          onConfirm={() => runner.restart()}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
