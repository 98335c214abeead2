import { useState } from 'preact/hooks';
import type { Options } from '../../games/contract.ts';
import { TRACK_GAME } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { loadTrackCodes } from '../../runs/formats/track.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { GamePage } from '../game/game-page.tsx';
import type { Plan } from '../runner/plan.ts';
import { t } from './words.ts';

interface TestDriveProps {
  /** Of a track without faults. */
  code: string;
  /** Metres along the lap. */
  from?: number;
  /** A time trial, unless these say otherwise. */
  options?: Options;
  onBack(this: void): void;
}

function planFor({ code, from = 0, options }: TestDriveProps): Plan {
  const game = { ...TRACK_GAME, loadRules: async () => (await loadTrackCodes()).rulesFrom(from) };
  return { game, options: completeOptions(game, { mode: 'trial', ...options, track: code }), isTest: true };
}

/** Takes the place of the editor's page. It starts at once, and nothing of it is kept. */
export function TestDrive(props: TestDriveProps) {
  const [plan] = useState(() => planFor(props));
  return (
    <GamePage plan={plan} onQuit={props.onBack}>
      <button class="panel icon-button" aria-label={t('test.back')} title={t('test.back')} onClick={props.onBack}>
        <Glyph name="pencil" />
      </button>
    </GamePage>
  );
}
