/** Only Safari has it. */
const session = () => (navigator as { audioSession?: { type: string } }).audioSession;

/** True where silent mode may be why nothing is heard. A page can't tell whether it is on. */
export const hasSilentMode = () => session() !== undefined && navigator.maxTouchPoints > 0;

/** Sound obeys silent mode and mixes with other apps until the player asks for it. Then it ignores silent mode, as a video does. */
export function overrideSilentMode(isAsked: boolean) {
  const current = session();
  if (current) current.type = isAsked ? 'playback' : 'auto';
}
