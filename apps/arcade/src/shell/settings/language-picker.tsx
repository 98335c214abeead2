import { useEffect, useRef, useState } from 'preact/hooks';
import { bestMatch, LANGUAGES, TAGS, type Tag } from '../../messages/languages.ts';
import { t } from '../../messages/settings.ts';
import { settings } from '../../profile/settings.ts';
import { Choices } from '../../ui/choices.tsx';
import { chooseLanguage } from '../browser/choose-language.ts';

/** A new language makes the page afresh, and the focus should stay where it was. */
let isChoosing = false;

export function LanguagePicker() {
  const [missing, setMissing] = useState<Tag>();
  const box = useRef<HTMLDivElement>(null);
  const { language } = settings.value;
  const browsers = bestMatch(navigator.languages);

  useEffect(() => {
    if (isChoosing) box.current!.querySelector<HTMLElement>(':checked')?.focus();
    isChoosing = false;
  }, [language]);

  function choose(tag: Tag | '') {
    isChoosing = true;
    setMissing(undefined);
    chooseLanguage(tag).catch(() => {
      isChoosing = false;
      setMissing(tag || browsers);
    });
  }

  return (
    <div id="language" ref={box}>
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
