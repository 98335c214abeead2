import { Icon } from '@sundown/assets/look/icon.tsx';
import type { ComponentChildren } from 'preact';
import type { Exhibit } from '../rig/exhibit.ts';

export type Heading = Pick<Exhibit, 'id' | 'title' | 'emblem' | 'api' | 'story'>;

export function Section(props: Heading & { class: string; children: ComponentChildren }) {
  const { id, title, emblem, api, story, children } = props;
  return (
    <section id={id} class={`exhibit ${props.class}`} aria-labelledby={`${id}-title`}>
      <header>
        <Icon name={emblem} />
        <h2 id={`${id}-title`}>{title}</h2>
        <code>{api}</code>
        <p>{story}</p>
      </header>
      {children}
    </section>
  );
}
