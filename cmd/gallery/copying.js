/* Gives each source a button that copies it. */

const NOTICE_MILLISECONDS = 2000;

for (const source of document.querySelectorAll(".source")) {
  const code = /** @type {HTMLElement} */ (source.querySelector("pre"));
  const button = Object.assign(document.createElement("button"), {
    textContent: "Copy",
    ariaLive: "polite",
  });
  source.querySelector(".file")?.append(button);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // A page that is served without https has no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected: copy it now";
    }
    setTimeout(() => (button.textContent = "Copy"), NOTICE_MILLISECONDS);
  };
}
