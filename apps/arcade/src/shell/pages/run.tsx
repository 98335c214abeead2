import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { describeGame, describeScore } from '../../runs/describe.ts';
import { judge, type Judgement } from '../../runs/judge.ts';
import type { SignedRun } from '../../runs/run.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { stage } from '../display.ts';
import { GamePage } from '../game/game-page.tsx';
import { useLoaded } from '../lazy.tsx';
import { RefusalMessage } from '../messages.tsx';
import type { Plan } from '../runner/round.ts';
import { saveRun, shareRun } from '../share.tsx';
import { Sheet } from './sheet.tsx';

const VERDICTS = {
  confirmed: { glyph: 'check', title: 'Score confirmed' },
  edited: { glyph: 'cross', title: 'Not confirmed' },
  unchecked: { glyph: 'question', title: 'Not re-checkable' },
} as const;

function Certificate({ judgement, onChoose }: { judgement: Judgement; onChoose(this: void, plan: Plan): void }) {
  const { game, run, score, status, message } = judgement;
  const { options, seed } = run;
  return (
    <>
      <div class="claim">
        <img class="portrait" src={drawPortrait(stage, game.id)} alt="" style={{ '--tint': game.tint }} />
        <div>
          <h2>
            <bdi id="player">{run.player || 'A stranger'}</bdi>
          </h2>
          <b id="claim">{describeScore(game, run, score)}</b>
          <p class="aside">{describeGame(game, run)}</p>
        </div>
      </div>
      <div class={`verdict ${status}`} id="verdict">
        <Glyph name={VERDICTS[status].glyph} />
        <p>
          <b>{VERDICTS[status].title}.</b> {message}
        </p>
      </div>
      <div class="inline">
        <button
          class="button primary"
          onClick={() => onChoose({ game, options, seed, challenge: status === 'edited' ? undefined : { run, score } })}
        >
          Beat this
        </button>
        {status === 'confirmed' && (
          <button class="button" onClick={() => onChoose({ game, options, seed, replay: run })}>
            Watch
          </button>
        )}
        {status !== 'edited' && (
          <button class="button" onClick={() => shareRun(game, run, score)}>
            Share
          </button>
        )}
        <button class="button" onClick={() => saveRun(run)}>
          Save file
        </button>
      </div>
    </>
  );
}

function Checking({ share }: { share: ReadonlySignal<number> }) {
  return (
    <label class="checking" aria-busy="true">
      Replaying the run to check its score
      <progress value={share} />
    </label>
  );
}

/** Replays a run, says whether its score holds, and leads on to watching or beating it. */
export function RunPage({ run }: { run: SignedRun }) {
  const [plan, setPlan] = useState<Plan>();
  const progress = useSignal(0);
  const judgement = useLoaded((signal) =>
    judge(run, { signal, onProgress: (share) => (progress.value = share) }).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    }),
  );
  if (judgement instanceof Refusal) return <RefusalMessage reason={judgement.message} />;
  if (plan) return <GamePage plan={plan} onQuit={() => setPlan(undefined)} />;
  return (
    <Sheet screen="run" title={findGame(run.game)?.title ?? 'A run'}>
      {judgement ? <Certificate judgement={judgement} onChoose={setPlan} /> : <Checking share={progress} />}
    </Sheet>
  );
}
