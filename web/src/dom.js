// Finds and makes elements. Strings only ever become text, never markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new TypeError(`${selector} is no ${type.name}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} templateId */
export function copyOf(templateId) {
  const { content } = find(`#${templateId}`, HTMLTemplateElement);
  return document.importNode(find("*", Element, content), true);
}

/**
 * Leaves equal text alone, or a screen reader would say it again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @type {(button: Element, isUsable: boolean) => void}
 */
export const setUsable = (button, isUsable) => button.setAttribute("aria-disabled", `${!isUsable}`);

/** @type {(element: HTMLElement, values: Record<string, number>) => void} */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Once laid out, centres an item in its box if it is near an edge or past one.
 * `scrollIntoView` would move the page too.
 * @type {(box: Element, item: Element) => void}
 */
export function keepInView(box, item) {
  requestAnimationFrame(() => {
    if (!item.isConnected) return;
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    const offCentre = inner.top + inner.height / 2 - (outer.top + outer.height / 2);
    if (Math.abs(offCentre) > outer.height / 2 - 1.5 * inner.height) box.scrollTop += offCentre;
  });
}
