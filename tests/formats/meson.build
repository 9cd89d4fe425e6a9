formats_helpers = static_library('formats-helpers', 'artist.c', 'helpers.c',
  dependencies: [formats_dep, maths, pangocairo, support_dep],
)
foreach name : [
  'text', 'legend', 'array', 'native', 'moving-ai', 'thin', 'image', 'drawing', 'write', 'files', 'corpus',
  'rules', 'maps', 'doubt',
]
  test('formats-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: formats_helpers,
      dependencies: [formats_dep, search_dep, support_dep],
    ),
    suite: 'formats',
    kwargs: test_options,
  )
endforeach
