"""These functions write a PDF deck byte by byte, and so owe nothing to the library that reads it."""

WIDTH, HEIGHT = 960, 540
COMMENTS = (
    f"<< /Subtype /{kind} /Rect [0 0 9 9] /Contents (A private note) >>" for kind in ("Text", "Highlight")
)
NOTE = f"/Annots [{' '.join(COMMENTS)}]"
STATES = "/Half << /ca 0.5 >> /Round << /LC 1 >>"


def grey_of(index):
    """Return the shade, out of 255, of the square that marks a slide."""
    return 5 + 8 * (index % 30)


def photograph_on(index):
    """Return the pixels of a slide's own picture, which can be looked for in a file."""
    return f"photograph number {index:06}".encode()


def deck(slides, locked=False, veiled=None):
    """Write a deck. Each slide has a title, a footnote, a grey square, a hairline and a picture of its own.

    As in LibreOffice's decks, all the slides share one list of pictures.
    The veiled slide has a half-transparent black square over its own, drawn within two nested states.
    """
    pages = [5 + 3 * index for index in range(slides)]
    pictures = " ".join(f"/Im{index} {page + 2} 0 R" for index, page in enumerate(pages))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {slides} /Kids [{' '.join(f'{page} 0 R' for page in pages)}] >>".encode(),
        f"<< /Font << /F 4 0 R >> /XObject << {pictures} >> /ExtGState << {STATES} >> >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for index, page in enumerate(pages):
        drawing = (
            "BT /F 12 Tf 40 20 Td (Footnote) Tj ET "
            f"BT /F 40 Tf 40 470 Td (Slide {index + 1}: *$x$* {{m}}) Tj ET "
            "BT /F 60 Tf 2000 100 Td (Beyond the edge) Tj ET "
            f"q 80 0 0 10 800 20 cm /Im{index} Do Q 100 100 0.25 300 re f "
            f"{grey_of(index) / 255} g 380 170 200 200 re f"
        )
        if index == veiled:
            drawing += " q /Half gs q /Round gs 0 g 380 170 200 200 re f Q Q"
        shared = f"/Parent 2 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] /Resources 3 0 R"
        objects += [
            f"<< /Type /Page {shared} /Contents {page + 1} 0 R {NOTE} >>".encode(),
            _stream("", drawing.encode()),
            _stream(
                "/Subtype /Image /Width 8 /Height 1 /ColorSpace /DeviceRGB /BitsPerComponent 8",
                photograph_on(index),
            ),
        ]
    lock = (
        f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /ID [<00> <00>]"
    )
    return _file_of(objects, lock if locked else "")


def _stream(keys, content):
    return f"<< {keys} /Length {len(content)} >>\nstream\n".encode() + content + b"\nendstream"


def _file_of(objects, trailer_keys):
    content, table = b"%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R {trailer_keys} >>\nstartxref\n{len(content)}\n%%EOF\n"
    return content + f"xref\n0 {size}\n{table}{trailer}".encode()
