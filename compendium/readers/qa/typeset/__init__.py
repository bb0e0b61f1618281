"""Undo the typesetting of the recent editions: page headers, endnote numbers and wrapping."""
