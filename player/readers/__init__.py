"""Reading the word lists, weights and histories that people bring. docs/files.md describes them.

A file goes through the same steps: textfile (decode), rows (cut), titles (set aside what is not
data), columns (choose), and then the reader of its kind. No step changes the table that it is given.
Each returns its result, or raises an InputError that asks the user.
"""
