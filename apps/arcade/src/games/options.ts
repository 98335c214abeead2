import { createCatalogue } from '../messages/catalogue.ts';
import type { Game } from './game.ts';
import type { OptionSpec, Options } from './contract.ts';
import english from './options.en.json' with { type: 'json' };
import { excerpt, Refusal } from './refusal.ts';

const t = createCatalogue(english);

const initialOf = (spec: OptionSpec) => spec.initial ?? spec.choices[0].value;

/** The rows of the setup that matter beside these options, with the choices that are possible. */
export function specsFor(game: Game, options: Options): OptionSpec[] {
  const applies = (part: Pick<OptionSpec, 'appliesTo'>) => part.appliesTo?.(options) ?? true;
  return game.options.filter(applies).map((spec) => {
    const own = spec.choiceFor?.(options[spec.key] ?? '');
    return { ...spec, choices: [...spec.choices.filter(applies), ...(own ? [own] : [])] };
  });
}

/** Checks what was asked for, and fills in the rest. */
export function completeOptions(game: Game, asked: Options): Options {
  for (const [key, value] of Object.entries(asked)) {
    const spec = game.options.find((candidate) => candidate.key === key);
    if (!spec) {
      const keys = game.options.map((known) => known.key).join(', ');
      throw new Refusal('option.unknown', { game: game.title(), key: excerpt(key), keys });
    }
    const values = spec.choices.map((choice) => choice.value);
    if (!values.includes(value) && !spec.choiceFor?.(value)) {
      throw new Refusal('option.unknownValue', {
        game: game.title(),
        key,
        value: excerpt(value),
        values: values.join(', '),
      });
    }
  }
  const initial = Object.fromEntries(game.options.map((spec) => [spec.key, initialOf(spec)]));
  const all = { ...initial, ...asked };
  for (const { key, choices } of specsFor(game, all)) {
    if (!choices.some(({ value }) => value === all[key])) all[key] = choices.at(-1)!.value;
  }
  return { ...initial, ...applicableOptions(game, all) };
}

/** Only those that matter beside the others. */
export const applicableOptions = (game: Game, options: Options): Options =>
  Object.fromEntries(specsFor(game, options).map(({ key }) => [key, options[key]]));

/** Only what differs from the initial values, for a short route. */
export function changedOptions(game: Game, options: Options): Options {
  const changed = game.options.filter((spec) => options[spec.key] !== initialOf(spec));
  return Object.fromEntries(changed.map(({ key }) => [key, options[key]]));
}

/** Adds a game speed in percent to a label, unless it is the full one. */
export const atSpeed = (label: string, speed: number) => (speed < 100 ? `${label} · ${t('speed', { speed })}` : label);

/** A player's track may have been left without a name. */
export const nameOfTrack = (name = '') => name || t('unnamedTrack');

/** `Solo · Normal`. Stored options may lack a row, or hold a value that this release does not know. */
export function describeOptions(game: Game, options: Options): string {
  return specsFor(game, options)
    .filter(({ key }) => key in options)
    .flatMap(({ key, choices }) => {
      const choice = choices.find(({ value }) => value === options[key]);
      return choice?.goesUnsaid ? [] : (choice?.description?.() ?? choice?.label() ?? options[key]);
    })
    .join(' · ');
}
