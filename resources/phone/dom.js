// Making elements. Strings only ever become text nodes, so a name can never be read as HTML.

const LONG_NAME = 9; // letters
const LONGEST_STALL = 5000; // ms

/** `make("p.news.panel", {hidden: true}, "Hello")`. Children that are null or false are left out. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  if (properties.role) element.setAttribute("role", properties.role); // Older browsers have no such property.
  element.append(...children.filter(Boolean));
  return element;
}

export function picture(name, ...classes) {
  return make(["img", ...classes].join("."), { src: `/${name}.webp`, alt: "", draggable: false });
}

export function button(selector, onclick, ...children) {
  return make(`button${selector}`, { type: "button", onclick }, ...children);
}

export function labelled(label, element) {
  element.setAttribute("aria-label", label);
  return element;
}

/** A player's name, which may run from right to left, and which no browser should translate. */
export function nameTag(name, selector = "bdi.name") {
  const tag = make(selector, {}, name);
  tag.setAttribute("translate", "no");
  return tag;
}

/** A name as a heading. A long one is set smaller. */
export function nameHeading(name, selector = "h1") {
  return make(name.length > LONG_NAME ? `${selector}.long` : selector, {}, nameTag(name));
}

/** A sentence from the game, which puts each name in it between two marks. */
export function sentence(text) {
  const parts = text.split(/[\u2068\u2069]/).map((part, at) => (at % 2 ? nameTag(part, "bdi") : part));
  return make("span", {}, ...parts);
}

/** When an event happened, on the page's clock. Some browsers stamp events by another one. */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now + 1 && now - timeStamp < LONGEST_STALL ? timeStamp : now;
}

/** Replace an element's children, but only when `inputs` have changed: a finger may be on one of them. */
export function refill(element, inputs, children) {
  const key = JSON.stringify(inputs);
  if (element.filledFor !== key) {
    element.filledFor = key;
    element.replaceChildren(...children().filter(Boolean));
  }
}

export function preload(names) {
  return names.map((name) => picture(name));
}

/** An iPhone cannot, and other browsers will not before the first touch. */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Undo a pinch, so that the whole of a throw is in view. */
export function zoomOut() {
  const viewport = document.querySelector("meta[name=viewport]");
  const usual = viewport.content;
  if (!(window.visualViewport?.scale > 1.01) || usual.includes("maximum-scale")) return;
  viewport.content = `${usual}, maximum-scale=1`;
  setTimeout(() => viewport.setAttribute("content", usual), 500);
}
