// The choices: a quiz card's answer, whether to crack an egg, and whom a snowball is for.

import { countdown, dice, way } from "./dice.js";
import { button, make, nameTag, picture, timeOf, vibrate } from "./dom.js";
import { isSteady } from "./rhythm.js";

const LONG = 40; // characters

/** Gives a panel its countdown, and a way to make the buttons that answer it. */
function choosing(page, turn, counts, done) {
  const clock = countdown();
  const element = make(`div.choice.${turn.mode}`);
  const answer = (choice, look, ...children) => {
    const choose = (event) => {
      if (element.chosen || !counts(timeOf(event))) return;
      if (turn.mode === "egg" && choice && isSteady()) return;
      page.link.say({ kind: "choose", ticket: turn.ticket, choice });
      vibrate(30);
      if (turn.again) return; // The game says whether that was the last try.
      element.chosen = true;
      element.classList.add("made");
      event.currentTarget.classList.add("picked");
      done();
    };
    return button(`.panel${look}`, choose, ...children);
  };
  return { element, answer, clock: clock.element, update: clock.update };
}

export function egg(page, turn, counts, done, seat) {
  const panel = choosing(page, turn, counts, done);
  const { picture: leads, end } = turn.leads;
  const throwing = make("p.poor", {}, ...dice(turn.thrown), way(seat.square, end, leads ? [leads] : []));
  panel.element.append(
    make("section.panel.card", {}, throwing),
    panel.answer(
      1,
      ".primary.crack",
      picture("props/egg"),
      make("span.prompt", {}, page.texts.crack, panel.clock),
    ),
    panel.answer(0, ".keep", picture("icons/check"), page.texts.keep),
  );
  return panel;
}

export function target(page, turn, counts, done) {
  const panel = choosing(page, turn, counts, done);
  const face = ({ seat, name, colour, square }) =>
    panel.answer(seat, ".field", picture(`geese/${colour}-head`), nameTag(name), make("b", {}, `${square}`));
  panel.element.append(
    make("h2.panel.card.prompt", {}, picture("props/snowball"), page.texts.atWhom, panel.clock),
    make(`div.rivals${turn.rivals.length > 6 ? ".many" : ""}`, {}, ...turn.rivals.map(face)),
  );
  return panel;
}

export function answer(page, turn, counts, done) {
  const panel = choosing(page, turn, counts, done);
  const words = (text, tag) => nameTag(text, `${tag}${text.length > LONG ? ".long" : ""}`);
  const buttons = turn.answers.map((text, at) =>
    panel.answer(at, ".field", picture(`shapes/${at}`), words(text, "bdi")),
  );
  const things = Array.from({ length: turn.picture ? turn.count : 0 }, () => picture(turn.picture));
  const question = make("h2", { dir: "auto" }, words(turn.text, "bdi"));
  panel.element.append(
    make("section.panel.card", {}, question, turn.picture && make("div.things", {}, ...things), panel.clock),
    make("div.answers", {}, ...buttons),
  );
  const update = (latest) => {
    panel.update(latest);
    for (const at of latest.struck) buttons[at].disabled = true;
  };
  return { element: panel.element, update };
}
