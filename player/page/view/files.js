// Reading a text file that the player picks.

const MOST_BYTES = 32 << 20;

/** `use(text)` gets each file that is given to a field, and `complain(message)` each that cannot be read. */
export function onTextFile(field, complain, use) {
  field.onchange = () => {
    const [file] = field.files;
    field.value = ""; // so that the same file can be picked again
    if (!file) return;
    if (/\.zip$/i.test(file.name)) return complain("That is a zip file. Open it first, and pick the text inside.");
    if (file.size > MOST_BYTES) return complain(`That file is too large: the limit is ${MOST_BYTES >> 20} MB.`);
    const reader = new FileReader(); // unlike file.text(), it knows UTF-16 by its mark
    reader.onload = () => use(reader.result);
    reader.onerror = () => complain("That file could not be read.");
    reader.readAsText(file);
  };
}
