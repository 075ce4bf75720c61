"""Server-sent events. A view answers what there is, and our server keeps its answer open."""
