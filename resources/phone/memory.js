// What outlasts a reload: the phone's secret, the last note that it showed, and the throw that it is making.

const kept = new Map(); // for browsers that refuse to store anything

export function recall(key) {
  try {
    return kept.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    kept.set(key, value);
  }
  return value;
}

/** `crypto.randomUUID` needs https, and this does not. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
