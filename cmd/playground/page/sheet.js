/* The text box, its line numbers, and the command's messages about those lines. */

import { byId, part } from "./panel.js";

/* How a message begins. The lines up to the next such quote the scene. */
const HEADING = /^(?! *\d* \|)(?:.*?)(?::(\d+))?: (error|warning|note): (.*)/;

export const box = byId("text", HTMLTextAreaElement);

/** @param {number[]} marked */
export function showNumbers(marked = []) {
  const numbers = box.value.split("\n").map((_, index) => `${index + 1}\n`);
  const pieces = [];
  let done = 0;
  for (const line of [...new Set(marked)].sort((a, b) => a - b)) {
    const mark = Object.assign(document.createElement("mark"), { textContent: numbers[line - 1] });
    pieces.push(numbers.slice(done, line - 1).join(""), mark);
    done = line;
  }
  part("numbers").replaceChildren(...pieces, numbers.slice(done).join(""));
  part("numbers").scrollTop = box.scrollTop;
}

/** @param {number} line */
function selectLine(line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (line - 1) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}

/**
 * @param {number} line 0 for none.
 * @param {string} severity
 * @param {string} words
 */
function createMessage(line, severity, words) {
  const message = Object.assign(document.createElement("div"), { className: severity });
  if (line) {
    const link = Object.assign(document.createElement("button"), { textContent: `Line ${line}` });
    link.onclick = () => selectLine(line);
    message.append(link, " ");
  }
  message.append(severity === "note" ? words : `${severity}: ${words}`);
  return message;
}

/** @param {string} said The command's standard error. */
export function showMessages(said) {
  /** @type {HTMLElement[]} */
  const messages = [];
  const marked = [];
  for (const row of said.split("\n").filter(Boolean)) {
    const [, line, severity, words] = HEADING.exec(row) ?? [];
    const last = messages.at(-1);
    if (last && /^ *\d* \|/.test(row)) {
      (last.querySelector("pre") ?? last.appendChild(document.createElement("pre"))).append(
        row,
        "\n",
      );
    } else {
      messages.push(createMessage(Number(line ?? 0), severity ?? "note", words ?? row));
      if (line && severity !== "note") marked.push(Number(line));
    }
  }
  part("messages").replaceChildren(...messages);
  showNumbers(marked);
}

box.addEventListener("scroll", () => (part("numbers").scrollTop = box.scrollTop));
