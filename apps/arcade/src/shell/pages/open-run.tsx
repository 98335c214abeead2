import { useRef, useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { runsInFile } from '../../runs/formats/file.ts';
import { LIMITS } from '../../runs/limits.ts';
import { runsInMessage, type FoundRun } from '../../runs/formats/link.ts';
import { chooseFile } from '../browser/files.ts';
import { openRun } from '../navigation.ts';
import { useAttempt } from './use-attempt.tsx';

/** Each has to be unpacked for its label. */
const MOST_OFFERED = 12;

function labelOf(read: FoundRun): string {
  try {
    const { game, player } = read();
    return `${findGame(game)?.title() ?? 'Another game'}${player && `, by ${player}`}`;
  } catch (error) {
    if (error instanceof Refusal) return 'A damaged link';
    throw error;
  }
}

export function OpenRun() {
  const [attempt, message] = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  const [offers, setOffers] = useState<{ label: string; read: FoundRun }[]>([]);

  /** Opens a run that is alone, and offers several. */
  const open = (find: () => FoundRun[] | Promise<FoundRun[]>) =>
    attempt(async () => {
      setOffers([]);
      const found = await find();
      if (found.length === 1) return openRun(found[0]());
      setOffers(found.slice(0, MOST_OFFERED).map((read) => ({ label: labelOf(read), read })));
      const rest = found.length > MOST_OFFERED ? ` of the first ${MOST_OFFERED}, or paste a link alone` : '';
      return `That links to ${found.length} runs. Choose one${rest}.`;
    });

  function openLink(event: Event) {
    event.preventDefault();
    open(() => runsInMessage(field.current!.value));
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
          onClick={() => open(async () => runsInFile(await chooseFile(LIMITS.runFile)))}
        >
          Open file
        </button>
      </form>
      {message}
      {offers.length > 0 && (
        <div class="inline" role="group" aria-label="Runs to choose from">
          {offers.map(({ label, read }, index) => (
            <button key={index} class="button" onClick={() => attempt(() => openRun(read()))}>
              {index + 1}. {label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
