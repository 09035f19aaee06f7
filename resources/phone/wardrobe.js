// Choosing a name, a goose and a level, adding someone to this phone, and leaving.

import { button, labelled, make, nameHeading, picture, refill } from "./dom.js";

export function wardrobeScreen(page) {
  const { texts, colours, levels } = page.words;
  const element = make("main.wardrobe");

  function option(selector, isChosen, wish, ...children) {
    const choose = () => page.link.say({ kind: "dress", player: page.chosen, ...wish });
    const made = button(`${selector}.panel${isChosen ? ".chosen" : ""}`, choose, ...children);
    made.setAttribute("aria-pressed", isChosen);
    return made;
  }

  function goose(colour, seat, taken) {
    const own = colour === seat.colour;
    const made = option(".goose", own, { colour }, picture(`geese/${colour}-head`));
    return labelled(
      `${texts.pickGoose} ${Object.keys(colours).indexOf(colour) + 1}`,
      Object.assign(made, { value: colour, disabled: !own && taken.includes(colour) }),
    );
  }

  function level({ level, name }, seat) {
    const made = option(".level", level === seat.level, { level }, picture(`icons/${level}`), name);
    return Object.assign(made, { value: level });
  }

  function leave() {
    page.link.say({ kind: "leave", player: page.chosen });
    page.turnTo(null);
  }

  const parts = (seat, taken) => [
    make(
      "header",
      {},
      picture(`geese/${seat.colour}-cheer`),
      nameHeading(seat.name, "h1.outlined"),
      labelled(
        texts.askNewName,
        button(".panel.rename", () => page.turnTo("renaming"), picture("icons/pencil")),
      ),
    ),
    make(
      "section.panel.card.geese",
      {},
      make("h2", {}, texts.pickGoose),
      ...Object.keys(colours).map((colour) => goose(colour, seat, taken)),
    ),
    make(
      "section.panel.card.levels",
      {},
      ...levels.map((one) => level(one, seat)),
      make("p", {}, levels.find((one) => one.level === seat.level).help),
    ),
    make(
      "footer",
      {},
      button(".panel.add", () => page.turnTo("adding"), picture("icons/plus"), texts.addPlayer),
      button(".panel.leave", leave, picture("icons/door"), texts.leave),
      button(".panel.primary.done", () => page.turnTo(null), picture("icons/check"), texts.done),
    ),
  ];

  return {
    element,
    update: ({ taken }, seat) =>
      refill(element, [seat.name, seat.colour, seat.level, taken], () => parts(seat, taken)),
  };
}
