"""Share texts, and the chats that hold them. docs/friends.md describes them."""
