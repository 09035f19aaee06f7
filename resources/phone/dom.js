// Making elements. Strings only ever become text nodes, so a name can never be read as HTML.

/** `make("p.news.panel", {hidden: true}, "Hello")`. Children that are null or false are left out. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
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

/** A player's name, which may run from right to left. */
export function nameTag(name) {
  return make("bdi.name", {}, name);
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
