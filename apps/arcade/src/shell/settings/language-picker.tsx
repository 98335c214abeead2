import { useState } from 'preact/hooks';
import { bestMatch, LANGUAGES, TAGS, type Tag } from '../../messages/languages.ts';
import { t } from '../../messages/settings.ts';
import { settings } from '../../profile/settings.ts';
import { Choices } from '../../ui/choices.tsx';
import { chooseLanguage } from '../browser/choose-language.ts';

/** A new language makes the page afresh, and the focus should stay where it was. */
const restoreFocus = () => setTimeout(() => document.querySelector<HTMLElement>('#language :checked')?.focus());

export function LanguagePicker() {
  const [missing, setMissing] = useState<Tag>();
  const { language } = settings.value;

  function choose(tag: Tag | '') {
    setMissing(undefined);
    chooseLanguage(tag).then(restoreFocus, () => setMissing(tag || bestMatch(navigator.languages)));
  }

  return (
    <div id="language">
      <Choices<Tag | ''>
        label={t('language.label')}
        choices={[
          { value: '', label: t('language.auto'), hint: t('language.auto.hint') },
          ...TAGS.map((tag) => ({ value: tag, label: LANGUAGES[tag], lang: tag })),
        ]}
        value={TAGS.find((tag) => tag === language) ?? ''}
        onChange={choose}
      />
      {missing && (
        <p class="status-line failed" role="alert">
          {t('language.missing', { language: LANGUAGES[missing] })}
        </p>
      )}
    </div>
  );
}
