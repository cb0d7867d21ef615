"""This package has what the functions of `import gdviz` take and return: keywords, results and reports."""
