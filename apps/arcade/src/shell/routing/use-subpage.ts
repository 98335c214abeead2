import { useLayoutEffect, useState } from 'preact/hooks';

const current = () => (history.state as { subpage?: string } | null)?.subpage;

/** A page within a page, at the same address. It has an entry of its own in the history, so Back leaves it. */
export function useSubpage<Name extends string>() {
  const [subpage, setSubpage] = useState(current);
  useLayoutEffect(() => {
    const follow = () => setSubpage(current());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function open(name: Name) {
    history.pushState({ subpage: name }, '');
    setSubpage(name);
  }

  let isClosing = false;
  /** Going back takes a moment, and a second press in it must not go back further. */
  function close() {
    if (!isClosing) history.back();
    isClosing = true;
  }

  return { subpage: subpage as Name | undefined, open, close };
}
