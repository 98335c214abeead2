/** Something that a player asked for and that can't be had. Its message is for them. */
export class Refusal extends Error {}

/** Puts a stranger's text into a message: short, in quotes, and with no control character. */
export function quote(text: string): string {
  const visible = text.slice(0, 40).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return `“${visible}${text.length > 40 ? '…' : ''}”`;
}
