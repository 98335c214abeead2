import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createCards } from '../../art/cards/cards.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { At, Cutout, Figure, Line, Twinkle } from '../setup-view/marks.tsx';
import { figure, photoOf } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };

const t = createCatalogue(english);

const card = (emblem: EmblemName, backdrop: string, turn = 0) =>
  photoOf(() => {
    const cards = createCards([{ emblem, backdrop }], 1, 0.35);
    cards.place(0, { rotation: [0, turn, 0] });
    cards.setFace(0, 0);
    return { subject: cards.mesh, from: [0, -0.5, 3.9], to: [0, 0, 0] };
  });

const BACK = card('horseshoe', PALETTE.cream, Math.PI);
const HORSESHOE = card('horseshoe', '#ffe2a0');
const CACTUS = card('cactus', '#ffd0b8');
const BOOT = card('boot', '#c8e4f8');
const PONDERING = figure('doc', 'hover');
const CHEERING = figure('doc', 'cheer');
const SULKING = figure('doc', 'sulk', 0.2);
const NEXT = figure('ruby', 'wave', -0.3);

const SALOON = ['#4d1c40', '#b0564a'] as const;

function Table() {
  return (
    <>
      <ellipse cx="50" cy="124" rx="110" ry="62" fill={PALETTE.wood} />
      <ellipse cx="50" cy="125" rx="104" ry="57" fill={PALETTE.felt} />
    </>
  );
}

export function HowTo() {
  return (
    <Strip description={t('description')}>
      <Panel sky={SALOON} gesture="press" title={t('turn')} caption={t('turn.caption')}>
        <Figure of={PONDERING} x={50} y={88} size={108} />
        <Table />
        <Cutout of={BACK} x={20} y={86} size={34} />
        <Cutout of={BACK} x={80} y={86} size={34} />
        <Cutout of={BACK} x={50} y={116} size={34} />
        <Cutout of={BACK} x={80} y={116} size={34} />
        <Cutout of={HORSESHOE} x={51} y={82} size={44} motion="rock" />
      </Panel>
      <Panel sky={[PALETTE.orange, '#ffe08a']} title={t('match')} caption={t('match.caption')}>
        <Figure of={CHEERING} x={50} y={88} size={108} motion="bob" />
        <Table />
        <Cutout of={HORSESHOE} x={29} y={97} size={54} turn={-9} motion="bob" />
        <Cutout of={HORSESHOE} x={71} y={97} size={54} turn={9} motion="bob" />
        <Twinkle x={50} y={74} size={9} />
        <Twinkle x={9} y={70} size={5} />
        <Twinkle x={90} y={122} size={6} />
      </Panel>
      <Panel sky={SALOON} title={t('miss')} caption={t('miss.caption')} isWarning>
        <Figure of={SULKING} x={25} y={86} size={88} />
        <Figure of={NEXT} x={72} y={88} size={98} motion="bob" />
        <Table />
        <Cutout of={CACTUS} x={26} y={98} size={50} turn={-6} />
        <Cutout of={BOOT} x={74} y={98} size={50} turn={6} />
        <At x={50} y={98} motion="pulse">
          <Line d="M-6-6L6 6M6-6L-6 6" colour="#f0503f" width={5} />
        </At>
      </Panel>
    </Strip>
  );
}
