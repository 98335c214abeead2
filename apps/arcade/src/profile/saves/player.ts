import * as v from 'valibot';
import { Controller } from '../../input/controller.ts';
import { cleanNickname } from '../../runs/nickname.ts';

export const Player = v.object({
  /** Empty for someone who goes by their character's name. */
  name: v.pipe(v.string(), v.transform(cleanNickname)),
  controller: Controller,
});

/** A person at this screen. */
export type Player = v.InferOutput<typeof Player>;
