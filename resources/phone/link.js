// The link to the game, over plain requests. A connection can look open and be dead, so each has a deadline.

import { newSecret, recall, remember } from "./memory.js";

const DEADLINE = 5000; // ms; the game answers within two seconds, with or without news
const RETRY = 500;
const UNKNOWN = 401;
const REFUSALS = { [UNKNOWN]: "wrongCode", 429: "slowDown", 503: "crowded" };

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Gives `{status, body}`. The status is 0 if no answer came. */
async function ask(path, body, request = new AbortController()) {
  const deadline = setTimeout(() => request.abort(), DEADLINE);
  const sent = body ? { method: "POST", body: JSON.stringify(body) } : {};
  try {
    const answer = await fetch(path, { ...sent, signal: request.signal });
    return { status: answer.status, body: answer.status === 200 ? await answer.json() : null };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(deadline);
  }
}

export async function fetchWords() {
  for (;;) {
    const { body } = await ask("/words");
    if (body) return body;
    await pause(RETRY);
  }
}

export class Link {
  /**
   * The listener hears of each `view`, of being `lost` or found, of a message that was `dropped`, and of
   * being `shutOut` for want of a code.
   */
  constructor(listener) {
    this.listener = listener;
    this.phone = recall("phone") ?? remember("phone", newSecret());
    this.outbox = [];
    this.watching = new AbortController();
    // After a locked screen, the request that was waiting may never end.
    document.addEventListener("visibilitychange", () => this.watching.abort());
  }

  /** Get in, with this code unless the game knows us. Gives the key of a text if that fails. */
  async enter(code) {
    const { status, body } = await ask("/enter", { phone: this.phone, code });
    if (!body) return REFUSALS[status] ?? "lost";
    this.watch();
    return null;
  }

  /** Send a message until the game has it, and give its id. They arrive in order, and none counts twice. */
  say(message) {
    const id = newSecret();
    if (this.outbox.push({ ...message, phone: this.phone, id }) === 1) this.send();
    return id;
  }

  async send() {
    while (this.outbox.length) {
      const { status } = await ask("/say", this.outbox[0]);
      if ([0, 429, 503].includes(status)) await pause(RETRY);
      else if (status === 204) this.outbox.shift();
      else this.tell("dropped", this.outbox.shift().id);
    }
  }

  /** An error in drawing must not end the link, so it is raised apart from it. */
  tell(news, detail) {
    try {
      this.listener[news](detail);
    } catch (error) {
      setTimeout(() => {
        throw error;
      });
    }
  }

  /** Send it once, if at all: a honk that comes late is no fun. */
  async shout(message) {
    if (this.shouting) return;
    this.shouting = true;
    await ask("/say", { ...message, phone: this.phone, id: newSecret() });
    this.shouting = false;
  }

  async watch() {
    let seen = null;
    let failures = 0;
    for (;;) {
      // A phone that is put away falls silent, so that the game need not wait for it.
      while (document.hidden) await pause(RETRY / 2);
      this.watching = new AbortController();
      const { status, body } = await ask("/watch", { phone: this.phone, seen }, this.watching);
      failures = status === 200 || status === 204 || status === UNKNOWN ? 0 : failures + 1;
      this.tell("lost", failures > 1);
      if (status === UNKNOWN) return this.tell("shutOut");
      if (failures > 1) await pause(RETRY);
      if (body) {
        seen = body.number;
        this.tell("view", body.view);
      }
    }
  }
}
