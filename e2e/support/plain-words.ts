/**
 * Runs in the page. From then on `window.plainTexts()` gives each text with an unaccented letter that the page has
 * held since the last call, however briefly: in its words, its accessible names, its styles or its title.
 */
export function watchForPlainText() {
  const READ = [
    'aria-label',
    'aria-valuetext',
    'aria-description',
    'aria-roledescription',
    'title',
    'placeholder',
    'alt',
  ];
  /** A key's or a pad button's cap: `W`, `RT`. */
  const isCap = (element, text) => /^[A-Z]{1,2}$/.test(text) && element.closest('kbd, .pad-keyboard');
  const found = new Set();

  function note(element, text) {
    if (
      element &&
      /[a-z]/i.test(text ?? '') &&
      !isCap(element, text) &&
      !element.closest('#splash, style, #language [lang]')
    )
      found.add(text);
  }
  function read(node) {
    if (node instanceof Text) return note(node.parentElement, node.data);
    if (!(node instanceof Element)) return;
    for (const name of READ) note(node, node.getAttribute(name));
    if (node.readOnly) note(node, node.value);
    node.childNodes.forEach(read);
  }
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) (type === 'childList' ? addedNodes : [target]).forEach(read);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: READ });

  window.plainTexts = () => {
    read(document.documentElement);
    for (const element of document.querySelectorAll('#app *'))
      for (const part of ['::before', '::after'])
        note(element, /^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1]);
    const texts = [...found];
    found.clear();
    return texts;
  };
}
