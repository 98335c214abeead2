import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group } from 'three';
import { createCatalogue } from '../../messages/catalogue.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { Burst, Cutout, Figure, Shout, Twinkle } from '../setup-view/marks.tsx';
import { figure, photoOf, prop, standing } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };
import { t as play } from './messages/play.ts';
import { TUMBLERS } from './rules/tuning.ts';
import { moneyBag } from './view/loot.ts';
import { GUARD_POSES, INNOCENT_POSES, ROBBER_POSES } from './view/poses.ts';
import { addSafes } from './view/safes.ts';
import { WATCHMAN } from './view/watchman.ts';

const t = createCatalogue(english);

const safe = (tumblers: number) =>
  photoOf(() => {
    const group = new Group();
    addSafes(group, [PALETTE.gold])[0].show(tumblers, 0.4, Number(tumblers === TUMBLERS));
    return standing(group.rotateY(-0.25));
  });

const SHUT = safe(2.5);
const OPEN = safe(TUMBLERS);
const BAG = prop(1.4, (builder) => moneyBag(builder, [0, -0.58, 0], 1));
const DOZING = figure(WATCHMAN, GUARD_POSES.doze, -0.3);
const LOOKING = figure(WATCHMAN, GUARD_POSES.accuse, 0.35);
const CRACKING = figure('ruby', ROBBER_POSES.cracking);
const INNOCENT = figure('ruby', INNOCENT_POSES[0]);
const CHEERING = figure('ruby', 'cheer');

const TILES = 'M0 92h20l-6 14H0ZM40 92h20l2 14H38ZM80 92h20v14H86ZM14 106h24l-4 24H4ZM62 106h24l10 24H66Z';

function Floor() {
  return (
    <g stroke="none">
      <path d="M0 74h100v18H0Z" fill="#22604f" />
      <path d="M0 72h100v3H0Z" fill={PALETTE.woodPale} />
      <path d="M0 92h100v38H0Z" fill="#e0a47c" />
      <path d={TILES} fill="#a8645e" />
    </g>
  );
}

export function HowTo() {
  return (
    <Strip description={t('description')}>
      <Panel sky={['#2f2a7a', '#7a55b4']} gesture="hold" title={t('hold')} caption={t('hold.caption')}>
        <Floor />
        <Figure of={DOZING} x={24} y={78} size={84} />
        <Shout x={62} y={22} size={25} turn={-12} colour="#d8dcff" motion="bob">
          {play('sign.doze')}
        </Shout>
        <Figure of={CRACKING} x={55} y={122} size={92} />
        <Figure of={SHUT} x={83} y={124} size={86} />
      </Panel>
      <Panel
        sky={['#a8283c', '#ff9a52']}
        gesture="release"
        title={t('release')}
        caption={t('release.caption')}
        isWarning
      >
        <Floor />
        <path d="M36 38L100 62V130H62Z" fill={PALETTE.flash} opacity="0.45" stroke="none" />
        <Figure of={LOOKING} x={26} y={80} size={92} />
        <Burst x={74} y={21} size={19} colour="#e8261f" motion="pulse" />
        <Shout x={73} y={21} size={26} colour={PALETTE.white} motion="pulse">
          {play('sign.turn')}
        </Shout>
        <Figure of={SHUT} x={92} y={120} size={76} />
        <Figure of={INNOCENT} x={63} y={124} size={92} />
      </Panel>
      <Panel sky={[PALETTE.orange, '#ffe08a']} title={t('goal')} caption={t('goal.caption')}>
        <Floor />
        <Figure of={CHEERING} x={34} y={98} size={122} motion="bob" />
        <Figure of={OPEN} x={78} y={124} size={96} />
        <Cutout of={BAG} x={17} y={110} size={42} />
        <Twinkle x={84} y={58} size={9} />
        <Twinkle x={76} y={22} size={6} />
        <Twinkle x={10} y={16} size={5} />
      </Panel>
    </Strip>
  );
}
