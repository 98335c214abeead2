import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { customTrackOf } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { formatMeasure } from '../../games/words.ts';
import { t } from '../../messages/pages.ts';
import { isUnfinished } from '../../profile/storage/replays.ts';
import { describeGame, describeScore } from '../../runs/describe.ts';
import { describeJudgement } from '../../runs/judging/findings.ts';
import { judge, type JudgeOptions, type Judgement } from '../../runs/judging/judge.ts';
import { hasUsualSeats, playedIn, type PlayerRun } from '../../runs/run.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { stage } from '../browser/display.ts';
import { GamePage } from '../game/game-page.tsx';
import { useLoaded } from '../routing/lazy.tsx';
import type { RunSource } from '../routing/routes.ts';
import { readSource } from '../routing/run-source.ts';
import { RefusalMessage } from './errors.tsx';
import { finishRun } from '../../play/finish-run.ts';
import type { Plan } from '../runner/plan.ts';
import { saveRun, shareOwnRun, shareRun } from '../widgets/share-run.ts';
import { PageFrame } from './page-frame.tsx';
import { useSubpage } from '../routing/use-subpage.ts';
import './run.css';

const GLYPHS = { confirmed: 'check', edited: 'cross', unchecked: 'question' } as const;

type Choice = 'beat' | 'watch';

function planOf({ game, run, score, status }: Judgement, choice: Choice): Plan {
  const { options, seed, speed, steps, player, result } = run;
  if (choice === 'watch' && status === 'confirmed') return { game, options, seed, replay: run };
  return { game, options, seed, challenge: status === 'edited' ? undefined : { score, speed, steps, player, result } };
}

/** For a game with no score, such as one given up after a record lap, what else it achieved. */
function featsOf({ game, run, score, status }: Judgement): string[] {
  const { feats = [] } = status === 'confirmed' && score === undefined ? game.summarise(playedIn(game, run)) : {};
  return feats.map(({ measure, value }) =>
    t('run.feat', {
      measure: game.describeMeasure(measure.key, customTrackOf(game, run.options)?.name) ?? '',
      value: formatMeasure(measure, value, run.speed),
    }),
  );
}

interface CheckedRunProps {
  judgement: Judgement;
  isOwn: boolean;
  onChoose(this: void, choice: Choice): void;
  onCheckAnyway(this: void): void;
}

function CheckedRun({ judgement, isOwn, onChoose, onCheckAnyway }: CheckedRunProps) {
  const { game, run, score, status, isTooLong } = judgement;
  const { message, remarks } = describeJudgement(judgement);
  const canBeBeaten = hasUsualSeats(game, run);
  return (
    <>
      <div class="claim">
        <img class="thumbnail" src={drawPortrait(stage, game.id)} alt="" style={{ '--tint': game.tint }} />
        <div>
          <h2>
            <bdi id="player">{run.player || (isOwn ? t('run.you') : t('run.unnamed'))}</bdi>
          </h2>
          <b id="claim">{describeScore(game, run, score)}</b>
          <p class="aside">{describeGame(game, run)}</p>
          {featsOf(judgement).map((feat) => (
            <p key={feat}>{feat}</p>
          ))}
        </div>
      </div>
      <div class={`verdict ${status}`} id="verdict">
        <Glyph name={GLYPHS[status]} />
        <p>
          <b>{t(`run.status.${status}`)}</b> {[message, ...remarks].join(' ')}
        </p>
      </div>
      <div class="inline">
        {canBeBeaten && (
          <button class="button primary" onClick={() => onChoose('beat')}>
            {t('run.beat')}
          </button>
        )}
        {status === 'confirmed' && (
          <button class={canBeBeaten ? 'button' : 'button primary'} onClick={() => onChoose('watch')}>
            {t('run.watch')}
          </button>
        )}
        {isTooLong && (
          <button class="button" onClick={onCheckAnyway}>
            {t('run.check')}
          </button>
        )}
        {status !== 'edited' && (
          <button
            class="button"
            onClick={() => (isOwn ? void shareOwnRun(game, run, score) : shareRun(game, run, score))}
          >
            {t('run.share')}
          </button>
        )}
        <button class="button" onClick={() => saveRun(run)}>
          {t('run.saveFile')}
        </button>
      </div>
    </>
  );
}

function Checking({ share }: { share: ReadonlySignal<number> }) {
  return (
    <label class="checking" aria-busy="true">
      {t('run.checking')}
      <progress value={share} />
    </label>
  );
}

async function examine(run: PlayerRun, isOwn: boolean, options: JudgeOptions): Promise<Judgement | Refusal> {
  try {
    const game = findGame(run.game);
    return await judge(game && isOwn && isUnfinished(run) ? await finishRun(game, run) : run, options);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

interface RunPageProps {
  source: RunSource;
  /** With this a confirmed run plays at once, and this is the way back. */
  onWatched?(this: void): void;
}

interface JudgedRunProps extends Pick<RunPageProps, 'onWatched'> {
  run: PlayerRun;
  isOwn: boolean;
  anyLength: boolean;
  onCheckAnyway(this: void): void;
}

function JudgedRun({ run, isOwn, anyLength, onCheckAnyway, onWatched }: JudgedRunProps) {
  const { subpage, open, close } = useSubpage<Choice>();
  const progress = useSignal(0);
  const judgement = useLoaded((signal) =>
    examine(run, isOwn, { signal, anyLength, onProgress: (share) => (progress.value = share) }),
  );
  if (judgement instanceof Refusal) return <RefusalMessage reason={judgement.message} />;
  if (judgement && subpage) return <GamePage key={subpage} plan={planOf(judgement, subpage)} onQuit={close} />;
  if (onWatched && judgement?.status === 'confirmed')
    return <GamePage plan={planOf(judgement, 'watch')} onQuit={onWatched} />;
  // Stored runs and files are opened from the records.
  const onBack = location.hash.startsWith('#/run/') ? undefined : () => (location.hash = '#/records');
  return (
    <PageFrame screen="run" title={findGame(run.game)?.title() ?? t('run.title')} onBack={onWatched ?? onBack}>
      {judgement ? (
        <CheckedRun judgement={judgement} isOwn={isOwn} onChoose={open} onCheckAnyway={onCheckAnyway} />
      ) : (
        <Checking share={progress} />
      )}
    </PageFrame>
  );
}

/** Replays a run, says whether its score holds, and leads on to watching or beating it. */
export function RunPage({ source, onWatched }: RunPageProps) {
  const [run] = useState(() => readSource(source));
  const isOwn = 'replayId' in source;
  const [anyLength, setAnyLength] = useState(isOwn);
  if (run instanceof Refusal) return <RefusalMessage reason={run.message} />;
  return (
    <JudgedRun key={anyLength} {...{ run, isOwn, anyLength, onWatched }} onCheckAnyway={() => setAnyLength(true)} />
  );
}
