import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createKart, type Kart, type KartOptions } from '../../art/kart/kart.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { Arrowhead, Burst, Cutout, Desert, Line, Twinkle } from '../setup-view/marks.tsx';
import { photoOf, prop } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };
import { chili, dynamite, itemCrate, tinStar } from './view/effects/models.ts';

const t = createCatalogue(english);

/** `turn` is radians to the left of driving away from the viewer. */
const driving = (options: KartOptions, turn: number, motion: Parameters<Kart['update']>[0]) =>
  photoOf(() => {
    const kart = createKart(options);
    kart.update(motion, 1000);
    return { subject: kart.object.rotateY(turn), from: [0, 4, 9], to: [0, 1.2, 0] };
  });

const SHERIFF = { body: 'mustang', paint: PALETTE.red, driver: 'sheriff', number: 7 } as const;
const RUBY = { body: 'jackrabbit', paint: PALETTE.teal, driver: 'ruby', number: 1 } as const;
const LEADING = driving(SHERIFF, Math.PI - 0.45, { cheering: true });
const CHASING = driving(RUBY, Math.PI - 0.3, { mood: 'angry' });
const DRIFTING = driving(SHERIFF, -0.85, { steer: 1, speed: 20, boost: 1, glance: 0.7 });
const ARRIVING = driving(RUBY, Math.PI + 0.6, { steer: -0.5 });
const CRATE = prop(2.3, (builder) => builder.at({ rotation: [0.1, 0.5, 0] }, () => itemCrate(builder)));
const [DYNAMITE, STAR, CHILI] = [dynamite, tinStar, chili].map((model) => prop(1.9, model));

const SUNSET = ['#d85a8c', '#ffc06a'] as const;

function Road({ d }: { d: string }) {
  return (
    <>
      <Desert y={52} rock="#c8605c" ground={PALETTE.sand} />
      <path d={d} fill="none" stroke="#fff8ea" stroke-width="6" stroke-linecap="butt" />
      <path d={d} fill="none" stroke="#f04a40" stroke-width="6" stroke-linecap="butt" stroke-dasharray="7" />
      <path d={d} fill={PALETTE.road} stroke="none" />
    </>
  );
}

const STRAIGHT = 'M-22 134L48 53H74L124 134';

export function HowTo() {
  return (
    <Strip description={t('description')}>
      <Panel sky={SUNSET} title={t('race')} caption={t('race.caption')}>
        <Road d={STRAIGHT} />
        <g transform="rotate(-5 50 14)">
          <path d="M-4 6H104V22H-4Z" fill={PALETTE.white} />
          <path d="M-4 10H104M4 18H104" stroke-width="8" stroke-dasharray="8" stroke-linecap="butt" />
        </g>
        <Cutout of={CHASING} x={76} y={52} size={56} />
        <Cutout of={LEADING} x={46} y={84} size={108} motion="bob" />
        <Arrowhead x={9} y={116} turn={180} motion="sweep" />
        <Arrowhead x={91} y={116} motion="sweep" />
      </Panel>
      <Panel sky={['#3f7fd6', '#bfe6e0']} gesture="hold" title={t('drift')} caption={t('drift.caption')}>
        <Road d="M-14 134Q-6 58 104 55V92Q84 98 92 134" />
        <Line d="M22 40Q34 14 76 16" width={4} />
        <Arrowhead x={78} y={16} turn={4} />
        <Cutout of={DRIFTING} x={60} y={66} size={100} turn={4} motion="bob" />
        <Burst x={50} y={103} size={13} spikes={7} depth={0.55} colour="#58c8ff" motion="pulse" />
        <Burst x={12} y={72} size={10} spikes={7} depth={0.55} colour="#58c8ff" motion="pulse" />
        <Twinkle x={70} y={121} size={6} colour="#ffa62e" />
        <Twinkle x={12} y={54} size={5} colour="#ffa62e" />
      </Panel>
      <Panel sky={SUNSET} title={t('items')} caption={t('items.caption')}>
        <Road d={STRAIGHT} />
        <Cutout of={DYNAMITE} x={18} y={24} size={36} turn={-20} motion="bob" />
        <Cutout of={STAR} x={50} y={17} size={44} motion="rock" />
        <Cutout of={CHILI} x={82} y={24} size={36} turn={15} motion="bob" />
        <Cutout of={ARRIVING} x={36} y={76} size={94} />
        <Burst x={74} y={104} size={28} colour={PALETTE.flash} motion="pulse" />
        <Cutout of={CRATE} x={74} y={104} size={48} motion="rock" />
      </Panel>
    </Strip>
  );
}
