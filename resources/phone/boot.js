// The game puts this into the page itself, so that it runs even if no other file arrives.

const LONGEST_LOAD = 20000; // ms
const LOOK_AGAIN = 1000;

function isNewEnough() {
  try {
    return Boolean(document.querySelector(":is(html)").replaceChildren);
  } catch (_unknownSelector) {
    return false;
  }
}

function isWhole() {
  try {
    const styles = Array.from(document.querySelectorAll("link[rel=stylesheet]"));
    return "started" in document.body.dataset && styles.every((link) => link.sheet.cssRules.length);
  } catch (_missingSheet) {
    return false;
  }
}

/** Only once the game answers: a browser's own error page would never try again. */
function reloadUnlessWhole() {
  if (isWhole()) return;
  document.getElementById("lost").hidden = false;
  const again = () => setTimeout(reloadUnlessWhole, LOOK_AGAIN);
  setTimeout(
    () => fetch("/words").then((answer) => (answer.ok ? location.reload() : again()), again),
    LOOK_AGAIN,
  );
}

if (isNewEnough()) {
  document.getElementById("old").hidden = true;
  addEventListener("load", reloadUnlessWhole);
  setTimeout(reloadUnlessWhole, LONGEST_LOAD);
}
