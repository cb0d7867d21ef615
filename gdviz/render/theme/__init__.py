"""A theme gives the colours, a style gives the sizes, and gdviz brings its own fonts."""
