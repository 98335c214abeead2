import './showdown.css';
import { Face } from './face.tsx';
import type { Taunt } from './taunt.ts';

/** A screen reader is not told, as speech could hold up the signal. */
export function TauntBubble({ character, text }: Taunt) {
  return (
    <p class="taunt" aria-hidden="true">
      <Face character={character} />
      {text}
    </p>
  );
}
