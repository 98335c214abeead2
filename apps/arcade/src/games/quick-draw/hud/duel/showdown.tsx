import './showdown.css';
import { faceOf } from '../../view/faces.ts';
import type { Taunt } from './taunt.ts';

/** A screen reader is not told, as speech could hold up the signal. */
export function TauntBubble({ character, text }: Taunt) {
  return (
    <p class="taunt" aria-hidden="true">
      <img src={faceOf(character)} alt="" />
      {text}
    </p>
  );
}
