"""Giving the page a picture of a game."""

from tests.pictures import DRAW, picture

WAYS = {
    "pick": "field.files = files.files; field.dispatchEvent(new Event('change', {bubbles: true}))",
    "paste": "document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData: files, bubbles: true}))",
    "drop": "document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: files, bubbles: true}))",
}


def hand_over(phone, rows, way="pick", **options):
    phone.page.evaluate(
        f"""async drawing => {{
            const [files, field] = [new DataTransfer(), document.getElementById("picture")];
            files.items.add(new File([await ({DRAW})(drawing)], "shot.png"));
            {WAYS[way]};
        }}""",
        picture(rows, **options),
    )


def give(phone, rows, way="pick", **options):
    """Returns the field's state, once the picture is read."""
    hand_over(phone, rows, way, **options)
    return phone.page.locator("#picture[data-state]").get_attribute("data-state")
