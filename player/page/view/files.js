// Files that the player picks.

import { SHARE_PATTERNS } from "../game/games.js";
import { message } from "../game/messages.js";
import { ZipError, zippedChat } from "../record/zip.js";

const MOST_BYTES = 32 << 20;

let isPicking = false;

/** Whether a picker for a file or a picture may be open. Not every browser tells when one is closed. */
export const isPickerOpen = () => isPicking;

document.addEventListener("click", ({ target }) => (isPicking = target.matches("input[type=file]")), true);
for (const event of ["change", "cancel", "keydown"]) document.addEventListener(event, () => (isPicking = false), true);

/** `use(text)` gets each file that is given to a field, or the chat in a zip file, and `complain(text)` each that cannot be read. */
export function onTextFile(field, complain, use) {
  field.onchange = async () => {
    const [file] = field.files;
    field.value = ""; // so that the same file can be picked again
    if (!file) return;
    let content = file;
    try {
      if (/\.zip$/i.test(file.name)) content = await zippedChat(file, SHARE_PATTERNS, MOST_BYTES);
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      return complain(error.message);
    }
    if (content.size > MOST_BYTES) return complain(message("files.tooLarge", { megabytes: MOST_BYTES >> 20 }));
    const reader = new FileReader(); // unlike file.text(), it knows UTF-16 by its mark
    reader.onload = () => use(reader.result);
    reader.onerror = () => complain(message("files.unreadable"));
    reader.readAsText(content);
  };
}
