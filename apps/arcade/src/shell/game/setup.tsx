import './setup.css';
import type { ReadonlySignal } from '@preact/signals';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { customTrackOf } from '../../games/game.ts';
import { completeOptions, specsFor } from '../../games/options.ts';
import { lastDevice } from '../../input/device.ts';
import { formatMeasure } from '../../games/words.ts';
import { t } from '../../messages/game-screens.ts';
import { isBegun, type SavedGame } from '../../profile/saves/saved-games.ts';
import { profile } from '../../profile/storage/store.ts';
import { Choices } from '../../ui/choices.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { Stat } from '../../ui/stat.tsx';
import { BackButton } from '../widgets/buttons.tsx';
import { Confirm } from '../widgets/confirm.tsx';
import { dockRef } from '../browser/display.ts';
import { failToLoad } from '../browser/updates.ts';
import { useFocus } from '../browser/hooks.ts';
import { hasFixedOptions, isSameSlot, type Plan } from '../runner/plan.ts';
import type { Runner } from '../runner/runner.ts';
import { isSeatRow, reconfigure, Seats } from '../seats/seats.tsx';
import { readyTrack } from '../tracks/ready.ts';
import { ChosenTrack, MoreTracks } from '../tracks/track-rows.tsx';
import { ControlList } from './control-list.tsx';
import { LessonLink, wayToLesson } from './lesson-link.tsx';
import { RankedLink } from './ranked-link.tsx';
import { describeLoss, describeSaved, SavedGames, useSavedGames } from './saved-games.tsx';
import { SetupNotes } from './setup-notes.tsx';

interface SetupProps {
  plan: Plan;
  /** Undefined while the game loads. */
  runner: Runner | undefined;
  progress: ReadonlySignal<number>;
  onQuit?(this: void): void;
}

/** Continue comes first for a game that Play would replace, or for the last thing that the player did here. */
function shouldContinueLead(plan: Plan, saved: SavedGame): boolean {
  const lastFinished = profile.value.history.findLast(({ game }) => game === plan.game.id);
  return isBegun(saved) && (isSameSlot(plan, saved) || saved.savedAt >= (lastFinished?.date ?? 0));
}

export function Setup({ plan: asked, runner, progress, onQuit }: SetupProps) {
  const plan = runner?.plan.value ?? asked;
  const { game, options } = plan;
  const isReady = runner !== undefined && !runner.loading.value;
  const play = runner?.attempt.value.play;
  const [saved, giveUp] = useSavedGames(plan);
  const first = saved.at(0);
  const doesContinueLead = first !== undefined && shouldContinueLead(plan, first);
  const replaced = saved.filter((other) => isBegun(other) && isSameSlot(plan, other));
  // Continue and Play then offer all that the list would.
  const isOnlyOwnSlot = saved.length === 1 && isSameSlot(plan, saved[0]);
  /** What the player is being asked about giving up, and whether a new game then starts. */
  const [question, setQuestion] = useState<{ games: SavedGame[]; thenPlay: boolean }>();
  const focused = useFocus<HTMLButtonElement>(Boolean(runner));
  const controls = runner?.attempt.value.controls;
  const Briefing = runner?.presentation.Briefing;
  const Ghosts = runner?.GhostChooser.value;
  const ChoiceArt = runner?.presentation.ChoiceArt;
  const HowTo = runner?.presentation.showsHowToInSetup ? runner.presentation.HowTo : undefined;
  const [wantsWords, setWantsWords] = useState(false);
  const showsPicture = HowTo !== undefined && !wantsWords;
  const specs = hasFixedOptions(plan) ? [] : specsFor(game, options);
  const isCustom = customTrackOf(game, options) !== undefined;
  const moreTracks = game.customTracks && specs.length > 0 && (
    <MoreTracks game={game} options={options} onChoose={(track) => choose('track', track)}>
      <a class="quiet" href="#/editor">
        {t('setup.editor')}
      </a>
      <a class="quiet" href="#/gallery">
        {t('setup.gallery')}
      </a>
    </MoreTracks>
  );
  const rows = specs.filter(
    ({ key, choices }) => choices.length > 1 && !isSeatRow(plan, key) && !(isCustom && key === 'track'),
  );
  const toLesson = wayToLesson(plan, saved.length > 0);
  const board = game.board(options);
  const best = board && play?.best(board);

  function choose(key: string, value: string) {
    if (runner) reconfigure(runner, completeOptions(game, { ...options, [key]: value }));
  }

  async function resume({ key, options: its }: SavedGame) {
    await readyTrack(game, its).catch(failToLoad);
    // A player's track takes a moment, in which something else may have been pressed.
    if (runner?.screen.value === 'setup' && !runner.stopped.aborted) runner.continueSaved(key);
  }

  function confirm({ games, thenPlay }: NonNullable<typeof question>) {
    giveUp(games);
    if (thenPlay) runner?.play();
  }

  return (
    <section class="panel dock setup" ref={dockRef} aria-labelledby="title" aria-busy={!isReady}>
      <header>
        <BackButton onBack={onQuit} />
        <h1 id="title">{game.title()}</h1>
        {toLesson === 'link' && <LessonLink plan={plan} />}
        {board && best !== undefined && <Stat label={t('setup.best')}>{formatMeasure(board, best)}</Stat>}
        {HowTo && (
          <button
            class="rules"
            aria-label={t('setup.rules')}
            aria-pressed={wantsWords}
            onClick={() => setWantsWords(!wantsWords)}
          >
            <Glyph name="question" />
          </button>
        )}
      </header>
      <div class="scrolls" inert={!runner}>
        <div class="options" data-mode={options.mode} data-people={play?.shown.length}>
          {runner ? (
            <p id="how-to-play" hidden={showsPicture}>
              {runner.presentation.howToPlay(options, lastDevice.value)}
            </p>
          ) : (
            <progress value={progress} aria-label={t('setup.loading')} />
          )}
          {showsPicture && <HowTo options={options} />}
          <SetupNotes plan={plan} hasFirstTry={replaced.some(({ info }) => info.firstTry)} />
          {isCustom && <ChosenTrack options={options} isSetup={Boolean(runner)} />}
          {isCustom && moreTracks}
          {rows.map(({ key, label, choices }) => (
            <Fragment key={key}>
              <Choices
                option={key}
                label={label()}
                choices={choices.map(({ value, label, hint }) => ({
                  value,
                  label: label(),
                  hint: hint?.(),
                  art: ChoiceArt && play && <ChoiceArt option={key} value={value} options={options} play={play} />,
                }))}
                value={options[key]}
                onChange={(value) => choose(key, value)}
              />
              {key === 'track' && moreTracks}
            </Fragment>
          ))}
          {Ghosts && <Ghosts />}
          {Briefing && play && <Briefing play={play} />}
          {runner && <Seats runner={runner} />}
          <RankedLink plan={plan} />
          <SavedGames
            game={game}
            games={isOnlyOwnSlot ? [] : saved}
            onResume={(one) => void resume(one)}
            onDiscard={(one) => setQuestion({ games: [one], thenPlay: false })}
          />
        </div>
        {controls && !plan.demo && <ControlList controls={controls} />}
      </div>
      <footer>
        {toLesson === 'offer' && <LessonLink plan={plan} isOffer />}
        {first && (
          <button
            class={doesContinueLead ? 'button continue primary' : 'button continue'}
            value={first.info.id}
            ref={doesContinueLead ? focused : undefined}
            disabled={!isReady}
            onClick={() => void resume(first)}
          >
            {t('setup.continue')} <small>{describeSaved(game, first)}</small>
          </button>
        )}
        <button
          class={doesContinueLead ? 'button' : 'button primary'}
          ref={doesContinueLead ? undefined : focused}
          aria-describedby="how-to-play"
          disabled={!isReady}
          onClick={() => (replaced.length > 0 ? setQuestion({ games: replaced, thenPlay: true }) : runner?.play())}
        >
          {t('setup.play')}
        </button>
      </footer>
      {question && (
        <Confirm
          title={question.thenPlay ? t('saved.replace.title') : t('saved.discard.title')}
          text={describeLoss(game, question.games)}
          action={question.thenPlay ? t('saved.replace.action') : t('saved.discard.action')}
          onConfirm={() => confirm(question)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </section>
  );
}
