// The panel's two pages for when no part is selected.
import { toColor } from '../../../../art/mesh/colour.ts';
import { Choices } from '../../../../ui/choices.tsx';
import { RANGES } from '../../tracks/limits.ts';
import { THEME_KEYS, type ThemeKey } from '../../tracks/look.ts';
import { COLOURS } from '../../view/scenery/site/colours.ts';
import { Icon, TINTS } from '../icons.tsx';
import { carry } from '../map/drops.ts';
import { isFull } from '../model/parts.ts';
import { endOf } from '../model/placed.ts';
import { type Thing, THINGS } from '../model/things.ts';
import type { Session } from '../session.ts';
import { t } from '../words.ts';
import { SettingSlider, Slider } from './slider.tsx';

export function AddTools({ session }: { session: Session }) {
  const { design, road } = session.sketch.value;
  return (
    <>
      <div class="things">
        {(['corner', ...(Object.keys(THINGS) as Thing[])] as const).map((name) => (
          <button
            key={name}
            disabled={isFull(design, name === 'corner' ? 'corners' : THINGS[name].list)}
            onClick={() => session.add(name)}
            {...carry(name)}
          >
            <span style={{ background: TINTS[name] }}>
              <Icon name={name} />
            </span>
            {t(`thing.${name}`)}
          </button>
        ))}
      </div>
      <Slider
        label={t('add.marker')}
        range={{ min: 0, max: endOf(road), step: 1 }}
        value={Math.floor(session.marker.value)}
        onInput={session.mark}
      />
      <p class="aside">{t('add.hint')}</p>
    </>
  );
}

function Swatch({ theme }: { theme: ThemeKey }) {
  const { atmosphere, ground, road, stone } = COLOURS[theme];
  return (
    <svg viewBox="0 0 60 30" style={{ background: `linear-gradient(to top, ${atmosphere.sky.join()})` }}>
      <path d="M4 20l4-11h9l3 11M40 20l3-7h8l4 7" fill={toColor(stone.mid).getStyle()} />
      <path d="M0 19h60v11H0Z" fill={ground.sand} />
      <path d="M18 30l11-11h3l10 11Z" fill={road[0]} />
    </svg>
  );
}

export function LookTools({ session }: { session: Session }) {
  const design = session.design.value;
  return (
    <>
      <Choices
        label={t('field.theme')}
        choices={THEME_KEYS.map((value) => ({ value, label: t(`theme.${value}`), art: <Swatch theme={value} /> }))}
        value={design.look.theme}
        onChange={(theme) => session.finish({ ...design, look: { ...design.look, theme } })}
      />
      {(['width', 'shoulder'] as const).map((field) => (
        <SettingSlider
          key={field}
          session={session}
          label={t(`field.${field}`)}
          range={RANGES.track[field]}
          value={design[field]}
          set={(before, value) => ({ ...before, [field]: value })}
        />
      ))}
    </>
  );
}
