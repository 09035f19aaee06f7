// Getting in: the code, for those who typed the address, and then a name.

import { button, labelled, make, nameTag, picture, refill } from "./dom.js";

function welcome(page, ...children) {
  const geese = ["blue-stand", "red-cheer", "yellow-stand"].map((goose) => picture(`geese/${goose}`));
  const title = make("h1.outlined", {}, page.texts.title);
  return make("main.welcome", {}, make("header", {}, title, make("div.flock", {}, ...geese)), ...children);
}

/** One field, and Enter or the button sends it. */
function question(page, text, settings, send) {
  const field = make("input.panel.field", {
    autocomplete: "off",
    spellcheck: false,
    dir: "auto",
    ...settings,
  });
  field.setAttribute("autocorrect", "off");
  field.setAttribute("enterkeyhint", "go");
  const problem = make("p.problem", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    send(field.value);
  };
  const go = labelled(page.texts.join, make("button.panel.primary.go", {}, picture("icons/play")));
  const label = make("label", {}, make("h2", {}, text), make("span.entry", {}, field, go));
  return { form: make("form.panel.card", { onsubmit }, label, problem), field, problem };
}

export function codeScreen(page, firstProblem) {
  const settings = { name: "code", autofocus: true, autocapitalize: "characters" };
  const { form, field, problem } = question(page, page.texts.askCode, settings, async (typed) => {
    if (form.inert) return;
    form.inert = true;
    const failure = await page.link.enter(typed.replace(/\s/g, "").toUpperCase());
    form.inert = !failure;
    problem.textContent = page.texts[failure] ?? "";
    field.select();
  });
  field.placeholder = "•".repeat(page.words.codeLength);
  problem.textContent = page.texts[firstProblem] ?? "";
  return { element: welcome(page, make("div.asking", {}, form)) };
}

export function nameScreen(page, isFirst) {
  const { texts } = page;
  // The game shortens a long name: here a flag or an accent would count as several letters.
  const settings = { name: "name", autocapitalize: "words", maxLength: 8 * page.words.longestName };
  const ask = isFirst ? texts.askName : texts.askOtherName;
  const { form, field, problem } = question(page, ask, settings, (name) => page.join(name));
  const known = make("div.known");
  const back = !isFirst && button(".panel.back", () => page.turnTo(null), picture("icons/left"), texts.back);
  const choice = ({ name, colour }) =>
    button(".panel", () => page.join(name), picture(`geese/${colour}-head`), nameTag(name));
  let refused = page.latest.refusal?.number;
  return {
    element: welcome(page, make("div.asking", {}, form, known, back)),
    update({ offered, refusal }) {
      // With names to tap, a keyboard would only cover them.
      field.autofocus = !offered.length;
      refill(known, offered, () => [offered.length && make("h2", {}, texts.orTap), ...offered.map(choice)]);
      if (refusal && refusal.number !== refused) {
        refused = refusal.number;
        problem.textContent = refusal.text;
        problem.scrollIntoView({ block: "nearest" });
      }
    },
  };
}

export function waitingScreen(text) {
  const card = make("div.panel.card", {}, picture("icons/hourglass"), make("h2", {}, text));
  return { element: make("main.waiting", {}, card) };
}
