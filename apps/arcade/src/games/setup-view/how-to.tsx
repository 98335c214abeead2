import './how-to.css';
import type { ComponentChildren } from 'preact';
import { Hand, type Gesture } from './hand.tsx';

/** A comic strip of three panels that explains a game. `description` says what they show, to whoever can't see them. */
export function Strip({ description, children }: { description: string; children: ComponentChildren }) {
  return (
    <figure class="how-to">
      <figcaption class="unseen">{description}</figcaption>
      <ol>{children}</ol>
    </figure>
  );
}

interface PanelProps {
  /** At the top, and at the horizon. */
  sky: readonly [string, string];
  gesture?: Gesture;
  /** One or two words, in large letters. */
  title: string;
  caption: string;
  /** It shows what to avoid. */
  isWarning?: boolean;
  /** The marks, back to front. */
  children: ComponentChildren;
}

export function Panel({ sky, gesture, title, caption, isWarning, children }: PanelProps) {
  return (
    <li class={isWarning ? 'warns' : undefined}>
      <div style={{ '--high': sky[0], '--low': sky[1] }}>
        <svg viewBox="0 0 100 130" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
          {children}
        </svg>
        {gesture && <Hand gesture={gesture} />}
      </div>
      <p>
        <b>{title}</b> {caption}
      </p>
    </li>
  );
}
