"""Turns the release's output into the values that Golden.java compares with."""

import csv
import io
import json
import re

# Sentences for people, which a later release may reword.
PROSE = {"error", "message", "note", "problem", "warnings"}


def parse(kind, text):
    """Returns the rows of a CSV text, or the values of a text of JSON, as a list."""
    if kind == "csv":
        return mask(list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))), PROSE)
    values = []
    while text := re.sub(r"^\s+", "", text):
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return mask(values, PROSE)


def mask(value, fields, inside=False):
    """Replaces the texts and numbers under these fields with placeholders for their types."""
    if isinstance(value, dict):
        return {key: mask(item, fields, key in fields) for key, item in value.items()}
    if isinstance(value, list):
        return [mask(item, fields, inside) for item in value]
    if not inside or value is None or value == "":
        return value
    return "<text>" if isinstance(value, str) else "<number>"
