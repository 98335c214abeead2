import { formatPercent } from '../../messages/format.ts';
import { t } from '../../messages/settings.ts';
import { SPEEDS } from '../../runs/run.ts';
import { BoardsSettings } from '../boards/settings/boards-settings.tsx';
import { PageFrame } from '../pages/page-frame.tsx';
import { Selector, Slider, Switch, Volumes } from '../widgets/setting-fields.tsx';
import { FullScreenSwitch } from '../widgets/full-screen.tsx';
import { LanguagePicker } from './language-picker.tsx';
import { Nickname } from './nickname.tsx';
import { YourData } from './your-data.tsx';

export function SettingsPage() {
  return (
    <PageFrame screen="settings" title={t('title')}>
      <div class="columns">
        <section>
          <h2>{t('you')}</h2>
          <LanguagePicker />
          <Nickname />
          <Selector
            name="speed"
            label={t('speed.label')}
            choices={SPEEDS.map((speed) => [speed, formatPercent(speed / 100), t('speed.hint')])}
          />
          <h2>{t('sound')}</h2>
          <Volumes />
          <h2>{t('picture')}</h2>
          <Selector
            name="quality"
            label={t('quality.label')}
            choices={[
              ['auto', t('quality.auto'), t('quality.auto.hint')],
              ['low', t('quality.low')],
              ['medium', t('quality.medium')],
              ['high', t('quality.high')],
            ]}
          />
          <Switch name="reduceMotion" label={t('reduceMotion')} />
          <Switch name="largeText" label={t('largeText')} />
          <FullScreenSwitch />
        </section>
        <section>
          <h2>{t('controls.title')}</h2>
          <Selector
            name="autoAccelerate"
            label={t('autoAccelerate.label')}
            choices={[
              ['touch', t('autoAccelerate.touch')],
              ['always', t('autoAccelerate.always')],
              ['never', t('autoAccelerate.never')],
            ]}
          />
          <div>
            <Slider name="deadZone" label={t('controls.deadZone')} min={0.05} max={0.5} />
            <Slider name="sensitivity" label={t('controls.sensitivity')} min={0.5} max={2} />
          </div>
          <Switch name="rumble" label={t('controls.rumble')} />
          <p class="aside">{t('controls.remapping')}</p>
          <BoardsSettings />
          <YourData />
          <a class="button" href="./third-party-notices.txt" target="_blank">
            {t('notices')}
          </a>
        </section>
      </div>
    </PageFrame>
  );
}
