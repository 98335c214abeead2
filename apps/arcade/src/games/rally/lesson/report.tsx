import { Glyph } from '../../../ui/glyph.tsx';
import { SKILLS, type LessonResult } from '../rules/lesson/state.ts';
import { t } from './words.ts';

export const headline = ({ learnt }: LessonResult) => t(learnt.length === SKILLS.length ? 'end.all' : 'end.some');

export function Report({ result: { learnt } }: { result: LessonResult }) {
  return (
    <>
      <ul class="lesson-report">
        {SKILLS.map((skill) => (
          <li key={skill} class={learnt.includes(skill) ? 'learnt' : undefined}>
            <Glyph name={learnt.includes(skill) ? 'check' : 'question'} />
            <b>{t(`skill.${skill}`)}</b> <small>{t(learnt.includes(skill) ? 'end.learnt' : 'end.later')}</small>
          </li>
        ))}
      </ul>
      <p>{t('end.items')}</p>
    </>
  );
}
