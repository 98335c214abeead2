import { t } from '../../messages/settings.ts';
import { charactersOf } from '../../runs/nickname.ts';
import './pad-keyboard.css';

const LETTERS = charactersOf('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');

interface PadKeyboardProps {
  text: string;
  longest: number;
  onChange(this: void, text: string): void;
}

/** A keyboard for a pad, inside a modal. Each word begins with a capital, so it needs no Shift. */
export function PadKeyboard({ text, longest, onChange }: PadKeyboardProps) {
  const characters = charactersOf(text);
  const beginsWord = text === '' || text.endsWith(' ');

  function add(letter: string) {
    if (characters.length < longest) onChange(text + (beginsWord ? letter.trim() : letter.toLowerCase()));
  }

  return (
    <form method="dialog" class="pad-keyboard">
      {LETTERS.map((letter) => (
        <button key={letter} type="button" class="button" translate={false} onClick={() => add(letter)}>
          {letter}
        </button>
      ))}
      <button type="button" class="button wide" onClick={() => add(' ')}>
        {t('keyboard.space')}
      </button>
      <button type="button" class="button wide" onClick={() => onChange(characters.slice(0, -1).join(''))}>
        {t('keyboard.delete')}
      </button>
      <button class="button wide primary">{t('keyboard.done')}</button>
    </form>
  );
}
