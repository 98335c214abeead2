import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pressable } from '../../../input/pressable.ts';
import { announce } from '../../../ui/announce.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Prompt } from '../../../ui/prompt.tsx';
import { isBound, showsButtons } from '../hud/assists.ts';
import type { PlayerControls } from '../hud/controls.ts';
import { t as playWords } from '../messages/play.ts';
import { SKILLS, type Skill } from '../rules/lesson/state.ts';
import type { Controls } from '../rules/world/controls.ts';
import type { Cue } from './cue.ts';
import { t } from './words.ts';

export interface Shown {
  cue: Cue;
  skill: Skill;
  learnt: readonly Skill[];
}

/** The key or pad button, or a small copy of the button on the screen. */
function Control({ name, controls }: { name: keyof Controls; controls: PlayerControls }) {
  const control = controls[name];
  if (!showsButtons(controls) && isBound(control)) return <Prompt control={control} />;
  if (name !== 'left' && name !== 'right')
    return <kbd class="on-screen">{name === 'accelerate' ? playWords('pedal.accelerate') : control.label()}</kbd>;
  return (
    <kbd class="on-screen">
      <Glyph name={name === 'left' ? 'back' : 'next'} />
      <span class="unseen">{control.label()}</span>
    </kbd>
  );
}

function Steps({ skill, learnt }: Shown) {
  return (
    <ol class="lesson-steps" aria-label={t('title')}>
      {SKILLS.map((each) => (
        <li key={each} class={learnt.includes(each) ? 'learnt' : undefined} aria-current={each === skill && 'step'}>
          {learnt.includes(each) && <Glyph name="check" />}
          {t(`skill.${each}`)}
        </li>
      ))}
    </ol>
  );
}

/** Reads out what has changed: the step, the large line, the small one. */
function useAnnouncing({ cue, skill }: Shown) {
  const line = useRef<HTMLParagraphElement>(null);
  const said = useRef<string[]>([]);
  useLayoutEffect(() => {
    const step = t('step', { number: SKILLS.indexOf(skill) + 1, count: SKILLS.length, skill: t(`skill.${skill}`) });
    const parts = [step, line.current!.textContent, cue.note ?? ''];
    for (const part of parts) if (part && !said.current.includes(part)) announce(part, cue.tone === 'now');
    said.current = parts;
  });
  return line;
}

export function Card({ shown, controls }: { shown: Shown; controls: PlayerControls }) {
  const { say, note, isHint, tone = '', controls: named = [] } = shown.cue;
  const keys = named.map((name): [string, ComponentChildren] => [name, <Control key={name} {...{ name, controls }} />]);
  const line = useAnnouncing(shown);
  return (
    <>
      <section class={`panel lesson-card ${tone}`}>
        <Steps {...shown} />
        <p key={say} class="say" ref={line}>
          {t.rich(say, { ...Object.fromEntries(keys), side: keys.at(-1)?.[1] })}
        </p>
        {note && <p class={isHint ? 'note missed' : 'note'}>{note}</p>}
      </section>
      <button class="panel lesson-skip" aria-label={t('skip.long')} {...pressable(controls.retire)}>
        {t('skip')} {isBound(controls.retire) && <Prompt control={controls.retire} />}
      </button>
    </>
  );
}
