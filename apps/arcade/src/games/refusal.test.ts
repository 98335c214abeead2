import { afterEach, expect, test } from 'vitest';
import { ENGLISH, setLanguage } from '../messages/language.ts';
import { PSEUDO } from '../messages/pseudo.ts';
import { excerpt, Refusal } from './refusal.ts';

afterEach(() => setLanguage(ENGLISH));

test('a refusal that was sent as its code and values is worded in the reader’s language', () => {
  const sent = new Refusal('json.empty', { subject: 'savedProfile' });
  const { code, values } = JSON.parse(JSON.stringify(sent));
  const received = new Refusal(code, values);
  expect(received.message).toBe('Your saved profile is empty.');
  setLanguage(PSEUDO);
  expect(received.message).toMatch(/^[^a-z]{22,}$/i);
});

test('a stranger’s text stays text, and short', () => {
  const game = excerpt(`{game}\u001b${'x'.repeat(99)}`);
  expect(new Refusal('run.unknownGame', { game }).message).toContain(`“{game}\ufffd${'x'.repeat(33)}…”`);
});
