"""Print text to a PDF as a word processor would: wrapped, with page furniture and real italics."""

import io
import re
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from compendium.readers.qa.shapes import ENTRY


def printed(text, **options):
    paragraphs = []
    for line in filter(str.strip, text.split("\n")):
        new_mark = "*" if ENTRY.match(line) and re.match(r"\*\w", line) else ""
        markup = escape(line.strip().removeprefix(new_mark).replace("***", "**").replace("**", ""))
        markup = new_mark + re.sub(r"\*([^*]+)\*", r"<i>\1</i>", markup).replace("*", "")
        style = ParagraphStyle("text", spaceAfter=6, leftIndent=14 * line.startswith(" "))
        paragraphs.append(Paragraph(markup, style))

    def number(canvas, document):
        if len(text) > 10_000:
            canvas.drawString(72, 810, "A Running Title")
        canvas.drawString(280, 30, f"p. {document.page}")

    output = io.BytesIO()
    SimpleDocTemplate(output, **options).build(paragraphs, onFirstPage=number, onLaterPages=number)
    return output.getvalue()
