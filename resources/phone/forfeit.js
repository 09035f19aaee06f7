// A forfeit takes the place of a throw: the family's words, and a button to say that it is done.

import { button, make, picture, timeOf } from "./dom.js";

const LONG = 60; // characters

export function forfeit(page, turn, counts, done) {
  const finish = (event) => {
    if (!counts(timeOf(event))) return;
    ready.disabled = true;
    page.link.say({ kind: "done", ticket: turn.ticket });
    done();
  };
  const ready = button(".hop.panel.primary", finish, picture("icons/check"), page.texts.done);
  const words = make(turn.text.length > LONG ? "p.long" : "p", { dir: "auto" }, turn.text);
  const card = make("section.panel.card", {}, make("h2", {}, page.texts.forfeit), words);
  return { element: make("div.forfeit", {}, card, ready), update() {} };
}
