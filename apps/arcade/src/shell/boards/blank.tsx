import './boards.css';
import type { ComponentChildren } from 'preact';
import type { FailureReason } from '../../online/boards/client.ts';
import { describeFailure } from './failures.ts';
import { Avatar } from './labels.tsx';
import { askAgain, type Answered } from './use-answer.ts';
import { t } from './words.ts';

/** Trying again can't help with these. */
const LASTING: readonly FailureReason[] = ['noServer', 'origin', 'notFound', 'unknownCode'];

/** Stands in for a list that has nothing to show. */
export function Blank({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="boards-blank">
      <Avatar player="0" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Stands in for an answer that is on its way, or has failed. */
export function Unanswered({ failure, isLoading }: Answered<unknown>) {
  if (!failure)
    return (
      <div class="boards-blank">
        <progress aria-label={t('loading')} aria-busy="true" />
      </div>
    );
  return (
    <Blank title={t(failure === 'noServer' ? 'blank.noServer' : 'blank.failed')}>
      <p role="alert">{describeFailure(failure)}</p>
      {failure === 'noServer' && (
        <a class="button" href="#/records">
          {t('blank.records')}
        </a>
      )}
      {!LASTING.includes(failure) && (
        <button class="button" aria-busy={isLoading} onClick={askAgain}>
          {t('retry')}
        </button>
      )}
    </Blank>
  );
}
