import { createRunner } from './runner.ts';

export function naive() {
  const runner = createRunner();

  return {
    press() {
      // ✗ A moment early or late, and the press is lost.
      // ✗ And it asks where she was in the last frame.
      if (runner.isGrounded()) runner.jump();
    },
    update: runner.run,
    read: runner.read,
  };
}
