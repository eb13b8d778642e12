"""The web page: its parts, and putting them together as one file or a site. See docs/page.md."""
