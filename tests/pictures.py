"""Drawing screenshots of the game on a canvas, in the measures and colours of the real one."""

from player import feedback

LIGHT = {"paper": "#fff", "line": "#d3d6da", "typed": "#000", "banner": "#000", "key": "#d3d6da"}
DARK = {"paper": "#121213", "line": "#3a3a3c", "typed": "#fff", "banner": "#fff", "key": "#818384"}
CONTRAST = {"Y": "#85c0f9", "G": "#f5793a"}
THEMES = {
    "light": LIGHT | {"B": "#787c7e", "Y": "#c9b458", "G": "#6aaa64", "ink": "#fff"},
    "dark": DARK | {"B": "#3a3a3c", "Y": "#b59f3b", "G": "#538d4e", "ink": "#f8f8f8"},
    "light contrast": LIGHT | CONTRAST | {"B": "#787c7e", "ink": "#fff"},
    "dark contrast": DARK | CONTRAST | {"B": "#3a3a3c", "ink": "#f8f8f8"},
}
TILE, STEP = 62, 67
PHONE = {"screen": (390, 760), "corner": (30, 90), "keyboard": True}
DESKTOP = {"screen": (1920, 1080), "corner": (795, 300), "keyboard": True}

DRAW = """async ({rows, length, theme, screen, corner, keyboard, scale, font, selected, patches, tile, step,
                  type, quality}) => {
    const canvas = new OffscreenCanvas(screen[0] * scale, screen[1] * scale);
    const pen = Object.assign(canvas.getContext("2d"), {textAlign: "center", textBaseline: "middle"});
    const box = (colour, ...place) => Object.assign(pen, {fillStyle: colour}).fillRect(...place);
    const write = (text, colour, size, x, y) =>
        Object.assign(pen, {fillStyle: colour, font: font.replace("SIZE", `${size}px`)}).fillText(text, x, y);
    pen.scale(scale, scale);
    box(theme.paper, 0, 0, ...screen);
    pen.translate(...corner);
    for (let row = 0; row < Math.max(6, rows.length); row++) {
        for (let place = 0; place < length; place++) {
            const [letter, colour] = [rows[row]?.[0][place] ?? "", rows[row]?.[1][place]];
            const [x, y] = [place * step, row * step];
            box(theme[colour ?? "line"], x, y, tile, tile);
            if (!colour) box(theme.paper, x + 2, y + 2, tile - 4, tile - 4);
            if (selected && letter) box(selected, x + 18, y + 12, tile - 36, tile - 24);
            write(letter, colour ? theme.ink : theme.typed, 32, x + tile / 2, y + tile / 2 + 2);
        }
    }
    for (const [row, keys] of (keyboard ? ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"] : []).entries()) {
        const width = screen[0] > 500 ? 49 : 38;
        [...keys].forEach((key, place) => {
            const [x, y] = [length * step / 2 + (place - keys.length / 2) * width, 6 * step + 8 + row * 66];
            box(theme[["key", "B", "key", "G", "B", "Y"][(place + row) % 6]], x, y, width - 6, 58);
            write(key, theme.ink, 20, x + width / 2 - 3, y + 29);
        });
    }
    for (const {colour, place: [x, y, width, height], text, blend} of patches) {
        pen.globalCompositeOperation = blend;
        box(theme[colour] ?? colour, x, y, width, height);
        write(text ?? "", theme.paper, 14, x + width / 2, y + height / 2);
    }
    return canvas.convertToBlob({type, quality});
}"""


def game_of(*words):
    """The rows of a game whose answer is the last word."""
    return [f"{word}:{feedback(word, words[-1])}" for word in words]


def patch(colour, x, y, width, height, text=""):
    """Something that lies over the grid, placed from the grid's top left corner."""
    return {"colour": colour, "place": (x, y, width, height), "text": text, "blend": "source-over"}


def veil(colour):
    """A translucent colour over the whole screen, as behind a dialog."""
    return patch(colour, -2000, -2000, 4000, 4000)


def tint(colour):
    """A night light, which turns white to this colour and leaves black as it is."""
    return veil(colour) | {"blend": "multiply"}


def picture(rows, theme="light", length=5, jpeg=None, **changes):
    """What DRAW takes. A row is "crane:BYBBG", "crane:" if it is only typed, or (faces, pattern)."""
    return {
        "rows": [row.upper().split(":") if isinstance(row, str) else row for row in rows],
        "length": length,
        "theme": THEMES[theme],
        "screen": (length * STEP + 15, max(6, len(rows)) * STEP + 15),
        "corner": (10, 10),
        "keyboard": False,
        "scale": 1,
        "font": "bold SIZE sans-serif",
        "selected": None,
        "patches": [],
        "tile": TILE,
        "step": STEP,
        "type": "image/jpeg" if jpeg else "image/png",
        "quality": jpeg or 0.9,
    } | changes
