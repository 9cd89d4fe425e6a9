formats_dep = declare_dependency(
  link_with: static_library('formats',
    'copy.c', 'files.c', 'format.c', 'loss.c', 'options.c', 'read.c', 'scenario.c',
    'markers.c', 'output.c', 'source.c', 'span.c', 'thin.c', 'title.c',
    'text.c', 'text-write.c', 'array.c', 'legend.c', 'rows.c', 'rows-find.c', 'symbols.c',
    'native.c', 'native-write.c', 'hex.c', 'image.c', 'maz.c', 'micromouse.c', 'mms.c',
    'moving-ai.c',
    dependencies: [grid_dep, gio, pixbuf],
  ),
  dependencies: [grid_dep, gio, pixbuf],
)
