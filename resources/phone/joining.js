// Getting in: the code, for those who typed the address, a name, and whether that is really you.

import { button, labelled, make, nameHeading, nameTag, picture, refill, sentence } from "./dom.js";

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
  field.setAttribute("translate", "no");
  const problem = make("p.problem", { role: "alert" });
  const tell = (note) => {
    problem.replaceChildren(sentence(note));
    problem.scrollIntoView({ block: "nearest" });
  };
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    send(field.value);
  };
  const go = labelled(page.texts.join, make("button.panel.primary.go", {}, picture("icons/play")));
  const label = make("label", {}, make("h2", {}, text), make("span.entry", {}, field, go));
  return { form: make("form.panel.card", { onsubmit }, label, problem), field, problem, tell };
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

// The game judges a name's length: here a flag or an accent would count as several letters.
const NAME = { name: "name", autocapitalize: "words", maxLength: 200 };

function backButton(page, aside) {
  return button(".panel.back", () => page.turnTo(aside), picture("icons/left"), page.texts.back);
}

export function nameScreen(page, isFirst) {
  const { texts } = page;
  const settings = { ...NAME, value: page.draft, oninput: () => Object.assign(page, { draft: field.value }) };
  const ask = isFirst ? texts.askName : texts.askOtherName;
  const { form, field, tell } = question(page, ask, settings, (name) => page.ask({ kind: "join", name }));
  const known = make("div.known", { hidden: true }, make("h2", {}, texts.orTap));
  const buttons = new Map(); // by id. Each keeps its place, even once it is taken: a finger may be on its way.
  return {
    element: welcome(page, make("div.asking", {}, form, !isFirst && backButton(page, null), known)),
    tell,
    update({ offered }) {
      // With names to tap, a keyboard would only cover them.
      field.autofocus = !offered.length || Boolean(page.draft);
      for (const { id, name, colour } of offered) {
        const claim = () => page.ask({ kind: "claim", player: id, sure: false });
        if (!buttons.has(id)) buttons.set(id, known.appendChild(button(".panel", claim)));
        refill(buttons.get(id), [name, colour], () => [picture(`geese/${colour}-head`), nameTag(name)]);
      }
      for (const [id, choice] of buttons) choice.disabled = !offered.some((one) => one.id === id);
      known.hidden = !buttons.size;
    },
  };
}

export function renameScreen(page, seat) {
  const rename = (name) => page.ask({ kind: "rename", player: seat.id, name });
  const settings = { ...NAME, value: seat.name, autofocus: true };
  const { form, tell } = question(page, page.texts.askNewName, settings, rename);
  return { element: welcome(page, make("div.asking", {}, form, backButton(page, "dressing"))), tell };
}

/** A name that somebody already plays under. Only a yes takes the seat. */
export function questionScreen(page, { text, ask }) {
  const { texts } = page;
  const answer = (isYes) => {
    page.markAsRead();
    if (isYes) page.ask({ kind: "claim", player: ask.id, sure: true });
    page.render();
    if (!isYes) page.tell(texts.chooseAnother);
  };
  const card = make(
    "section.panel.card",
    {},
    picture(`geese/${ask.colour}-stand`),
    nameHeading(ask.name),
    make("h2", {}, text),
    button(".panel.primary.yes", () => answer(true), picture("icons/check"), texts.yes),
    button(".panel.no", () => answer(false), picture("icons/cross"), texts.no),
  );
  return { element: make("main.question", {}, card) };
}
