from gdviz.files.document import encoded


def encode(document):
    return b"".join(encoded(document))
