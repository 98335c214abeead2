import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';
import { useMemo } from 'preact/hooks';

/** Beside each other the two listings fit on the page; stacked, they would push the pictures apart. */
const IS_WIDE = matchMedia('(min-width: 56rem)').matches;

interface Props {
  title: string;
  source: string;
  class?: string;
  /** A long listing starts closed on any screen. */
  isLong?: boolean;
}

export function Code({ title, source, class: extra = '', isLong }: Props) {
  const lines = useMemo(
    () =>
      parse(source.trimEnd(), typescript).lines.map(({ index, tokens, value }) => (
        <span key={index} class={value.includes('✗') ? 'line fault' : 'line'}>
          {tokens.map((token, place) => (
            <span key={place} class={token.type}>
              {token.value}
            </span>
          ))}
          {'\n'}
        </span>
      )),
    [source],
  );
  return (
    <details class={`code ${extra}`} open={IS_WIDE && !isLong}>
      <summary>{title}</summary>
      <pre translate={false} tabIndex={0}>
        <code>{lines}</code>
      </pre>
      {source.includes('report') && (
        <p>
          <code>report(name, age)</code> is the lab’s: it tells the picture what happened, and how long ago.
        </p>
      )}
    </details>
  );
}
