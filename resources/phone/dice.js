// Automatic and real dice. Like the reels, each is made from the page, the turn, a guard, and what to call
// once it is thrown.

import { button, labelled, make, picture, refill, vibrate } from "./dom.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** The seconds until the throw makes itself. It takes no room while there is no limit. */
export function countdown() {
  const element = make("b.countdown");
  return {
    element,
    update: (turn) => refill(element, turn.seconds, () => [turn.seconds && `${turn.seconds}`]),
  };
}

/** The throw that would free a held goose or else win, if there is one. */
export function needed(turn) {
  const [faces, prize] = turn.escape ? [[turn.escape], "props/key"] : [turn.needed, "icons/trophy"];
  const dice = faces?.map((face) => picture(`dice/${face}`));
  return dice && make("div.needed.panel.dark", {}, ...dice, picture("icons/right"), picture(prize));
}

export function automaticDice(page, turn, counts, done) {
  const clock = countdown();
  const prompt = make(
    "span.prompt",
    {},
    turn.dice === 1 ? page.texts.throwOne : page.texts.throw,
    clock.element,
  );
  const touch = (event) => {
    if (big.disabled || !counts(event.timeStamp)) return;
    big.disabled = true;
    page.link.say({ kind: "throw", ticket: turn.ticket });
    vibrate(30);
    done();
  };
  const big = button(".throw.panel.primary", (event) => event.detail || touch(event));
  big.append(picture(turn.dice === 1 ? "dice/blur" : "pictures/dice"), prompt);
  return { element: make("div.automatic", {}, needed(turn), big), touch, update: clock.update };
}

export function realDice(page, turn, counts, done) {
  const faces = [];
  const slots = make("div.slots");
  const element = make("div.manual", {}, needed(turn));
  const hop = button(".hop.panel.primary", send, picture("icons/check"), page.texts.hop);

  function send() {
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
    hop.disabled = faces.length < turn.dice;
  }

  function pick(face, event) {
    if (!counts(event.timeStamp)) return;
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
  return { element, update() {} };
}
