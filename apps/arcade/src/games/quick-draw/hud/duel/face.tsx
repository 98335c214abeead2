import type { Character } from '../../../contract.ts';
import { faceOf } from '../../view/faces.ts';

/** A mug shot cropped to a disc, 1em across. */
export function Face({ character }: { character: Character }) {
  return (
    <span class="face-disc">
      <img src={faceOf(character)} alt="" decoding="sync" />
    </span>
  );
}
