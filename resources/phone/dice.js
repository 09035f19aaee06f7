// Automatic and real dice. Like the reels, each is made from the page, the turn, a guard, and what to call
// once it is thrown. Its `update` gets the turn and the seat.

import { button, labelled, make, picture, refill, timeOf, vibrate } from "./dom.js";
import { recall, remember } from "./memory.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** The seconds until the throw makes itself. It takes no room while there is no limit. */
export function countdown() {
  const element = make("b.countdown");
  return {
    element,
    update: (turn) => refill(element, turn.seconds, () => [turn.seconds && `${turn.seconds}`]),
  };
}

/** The throw that would free a held goose or else win, for as long as it can still come. */
export function needed() {
  const element = make("div.needed.panel.dark");
  const update = (turn) => {
    const [faces, prize] = turn.escape ? [[turn.escape], "props/key"] : [turn.needed, "icons/trophy"];
    element.hidden = !faces;
    refill(element, faces, () => (faces ? [...dice(faces), picture("icons/right"), picture(prize)] : []));
  };
  return { element, update };
}

export function dice(faces) {
  return faces.map((face) => Object.assign(picture(`dice/${face}`), { alt: face }));
}

/** From one square to another, as in 46 → 61, with pictures of why. */
export function way(origin, end, pictures) {
  const square = (number) => (number ? make("b", {}, `${number}`) : picture("pictures/start"));
  const why = pictures.map((name) => picture(name));
  return make(`span.way${end < origin ? ".back" : ""}`, {}, square(origin), "→", square(end), ...why);
}

export function automaticDice(page, turn, counts, done) {
  const [clock, need] = [countdown(), needed()];
  const cup = make("span.cup", {}, picture(turn.dice === 1 ? "dice/blur" : "pictures/dice"));
  const prompt = make(
    "span.prompt",
    {},
    turn.dice === 1 ? page.texts.throwOne : page.texts.throw,
    clock.element,
  );
  const touch = (event) => {
    if (big.disabled || !counts(timeOf(event))) return;
    big.disabled = true;
    page.link.say({ kind: "throw", ticket: turn.ticket });
    vibrate(30);
    roll(null);
    done();
  };
  const big = button(".throw.panel.primary", (event) => event.detail || touch(event));
  big.append(cup, prompt);
  // They stay a blur until the television has shown them.
  const blur = () => Array.from({ length: turn.dice }, () => picture("dice/blur", "rolling"));
  const roll = (faces) => refill(cup, faces, () => (faces ? dice(faces) : blur()));
  return {
    element: make("div.automatic", {}, need.element, big),
    touch,
    update(latest, seat) {
      clock.update(latest);
      need.update(latest);
      if (big.disabled) roll(seat.up ? null : seat.dice);
    },
  };
}

export function realDice(page, turn, counts, done) {
  const faces = [...(recall("faces")?.[turn.ticket] ?? [])]; // from before a pause or a reload
  const need = needed();
  const slots = make("div.slots");
  const element = make("div.manual", {}, need.element);
  const hop = button(".hop.panel.primary", send, picture("icons/check"), page.texts.hop);

  function send() {
    if (element.inert) return;
    element.inert = true;
    page.link.say({ kind: "dice", ticket: turn.ticket, faces });
    done();
  }

  function show() {
    const slot = (_, at) => {
      const erase = () => faces.splice(at, 1).length && show();
      const die = button(".die", erase, picture(`dice/${faces[at] ?? "blank"}`));
      return labelled(`${faces[at] ?? "?"}`, Object.assign(die, { disabled: !faces[at] }));
    };
    slots.replaceChildren(...Array.from({ length: turn.dice }, slot));
    remember("faces", { [turn.ticket]: faces });
    hop.disabled = faces.length < turn.dice;
  }

  function pick(face, event) {
    if (!counts(timeOf(event))) return;
    // One more than there are dice corrects the last.
    faces[Math.min(faces.length, turn.dice - 1)] = face;
    show();
  }

  const key = (face) =>
    labelled(
      `${face}`,
      button(".die", (event) => pick(face, event), picture(`dice/${face}`)),
    );
  const keys = make("div.faces", {}, ...FACES.map(key));
  const asked = turn.dice === 1 ? page.texts.pickDie : page.texts.pickDice;
  element.append(
    make("section.panel.card", {}, make("h2", {}, asked), keys),
    make("div.thrown", {}, slots, hop),
  );
  show();
  return { element, update: need.update };
}
