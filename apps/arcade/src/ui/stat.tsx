import type { ComponentChildren } from 'preact';

interface StatProps {
  label: string;
  /** Goes on the value, so that it holds nothing else. */
  id?: string;
  /** `big` is the gold main number; `line` puts the label and the value side by side. */
  look?: 'big' | 'line';
  children: ComponentChildren;
}

export function Stat({ label, id, look, children }: StatProps) {
  return (
    <div class={`stat ${look ?? ''}`}>
      <span class="label">{label}</span>
      <b id={id} translate={false}>
        {children}
      </b>
    </div>
  );
}
