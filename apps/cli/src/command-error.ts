import { excerpt, Refusal } from '@sundown/arcade/headless';

/** What the command itself can't do, in English. The arcade's own refusals come from its catalogue. */
export class CommandError extends Error {
  readonly code = 'command';
}

/** Whether an error's message is meant for the user. */
export const isExpected = (error: unknown) => error instanceof CommandError || error instanceof Refusal;

/** An address in the wrong place may hold a password. */
const hidePassword = (text: string) => text.replace(/(?<=:\/\/[^:/@]*:).*(?=@)|(?<=[?&]password=).*/gs, '…');

export const quote = (text: string) => `“${excerpt(hidePassword(text))}”`;
