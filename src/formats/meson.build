formats_dep = declare_dependency(
  link_with: static_library('formats',
    'copy.c', 'files.c', 'format.c', 'loss.c', 'options.c', 'read.c', 'scenario.c',

    'markers.c', 'output.c', 'reader.c', 'slice.c',

    'native.c', 'native-rules.c', 'native-write.c',

    'maps/moving-ai.c',

    'pictures/image.c',

    'text/array.c', 'text/legend.c', 'text/rows.c', 'text/rows-find.c', 'text/ruled.c',
    'text/symbols.c', 'text/text.c', 'text/text-write.c', 'text/title.c',

    'thin/hex.c', 'thin/maz.c', 'thin/micromouse.c', 'thin/mms.c', 'thin/thin.c',
    dependencies: [rules_dep, gio, pixbuf],
  ),
  dependencies: [rules_dep, gio, pixbuf],
)
