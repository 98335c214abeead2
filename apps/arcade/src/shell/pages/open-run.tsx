import { useRef } from 'preact/hooks';
import { readRunFile } from '../../runs/file.ts';
import { LIMITS } from '../../runs/limits.ts';
import { readLink } from '../../runs/link.ts';
import { chooseFile } from '../files.ts';
import { openRun } from '../navigation.ts';
import { useAttempt } from './use-attempt.tsx';

export function OpenRun() {
  const [attempt, message] = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  function openLink(event: Event) {
    event.preventDefault();
    attempt(() => openRun(readLink(field.current!.value)));
  }
  return (
    <section>
      <h2>A friend’s run</h2>
      <form class="inline" onSubmit={openLink}>
        <input type="text" ref={field} aria-label="Link to a run" placeholder="Paste a link" />
        <button class="button">Open link</button>
        <button
          type="button"
          class="button"
          onClick={() => attempt(async () => openRun(readRunFile(await chooseFile(LIMITS.runFile))))}
        >
          Open file
        </button>
      </form>
      {message}
    </section>
  );
}
