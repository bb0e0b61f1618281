"""Small DOCX and ZIP files."""

import io
import zipfile


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


def docx(*paragraphs, **parts):
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'
        for style, text in paragraphs
    )
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    files = {"document": f"<w:document {space}><w:body>{body}</w:body></w:document>"}
    for name, text in parts.items():
        files[name] = f"<w:part {space}><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:part>"
    return zipped({f"word/{name}.xml": content for name, content in files.items()})
