import './tricks.css';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { formatNumber } from '../../../../messages/format.ts';
import type { Character } from '../../../contract.ts';
import { t } from '../../messages/play.ts';
import { BELLS, COUNTDOWN, type Trick } from '../../rules/duel/tricks.ts';
import { faceOf } from '../../view/faces.ts';
import type { Sign, TrickReadout } from './trick-readout.ts';

function Pictures({ pictures, face, figure }: Sign) {
  return (
    <span class="pictures" aria-hidden="true">
      {pictures?.map((name, index) => (
        <Icon key={index} name={name} />
      ))}
      {face && <img src={faceOf(face)} alt="" decoding="sync" />}
      {figure && <b>{figure}</b>}
    </span>
  );
}

const bell = (count: number): Sign => ({ pictures: ['bell'], figure: formatNumber(count) });

/** Calls to wait through, and calls to fire on. */
const EXAMPLES: Record<Trick, (characters: readonly Character[]) => Record<'wait' | 'fire', Sign[]>> = {
  decoys: () => ({ wait: [{ pictures: ['hat'] }, { pictures: ['skull'] }], fire: [{ pictures: ['revolver'] }] }),
  bells: () => ({ wait: Array.from({ length: BELLS - 1 }, (_, index) => bell(index + 1)), fire: [bell(BELLS)] }),
  names: (characters) => ({ wait: [{ pictures: ['stallion'] }], fire: characters.map((face) => ({ face })) }),
  twins: () => ({ wait: [{ pictures: ['boot', 'cactus'] }], fire: [{ pictures: ['cactus', 'cactus'] }] }),
  countdown: () => ({
    wait: Array.from({ length: COUNTDOWN.from }, (_, beat) => ({
      figure: beat < COUNTDOWN.shown ? formatNumber(COUNTDOWN.from - beat) : t('call.hidden'),
    })),
    fire: [{ figure: formatNumber(0) }],
  }),
};

/** A cross and a tick, so that the two differ in more than colour. */
const MARKS = { wait: 'M5 5l14 14M19 5L5 19', fire: 'M3 13l6 7L21 4' };

function RuleCard({ trick, heading, characters }: TrickReadout) {
  const examples = EXAMPLES[trick](characters);
  return (
    <div class="rule">
      <small>{heading}</small>
      <h2>{t(`trick.${trick}`)}</h2>
      <div class="examples" aria-hidden="true">
        {(['wait', 'fire'] as const).map((kind) => (
          <div key={kind} class={kind} style={`--count: ${examples[kind].length}`}>
            <div>
              {examples[kind].map((sign, index) => (
                <Pictures key={index} {...sign} />
              ))}
            </div>
            <span>
              <svg viewBox="0 0 24 24">
                <path d={MARKS[kind]} />
              </svg>
              {t(`trick.${kind}`)}
            </span>
          </div>
        ))}
      </div>
      <p>{t(`trick.${trick}.rule`)}</p>
    </div>
  );
}

/** The round's rule, and the call in the sky. */
export function TrickSigns(readout: TrickReadout) {
  const { trick, isAnnounced, sign } = readout;
  return (
    <>
      {isAnnounced ? <RuleCard {...readout} /> : <p class="panel reminder">{t(`trick.${trick}.rule`)}</p>}
      {sign && (
        <div class="call">
          <Pictures {...sign} />
          {sign.word && <h2 class="outlined">{sign.word}</h2>}
        </div>
      )}
    </>
  );
}
