foreach name, sources : {
  'cases': [],
  'moments': ['puzzle.c'],
  'reference': ['puzzle.c', 'reference.c'],
}
  test('rules-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), sources,
      dependencies: [formats_dep, search_dep, support_dep],
    ),
    suite: 'rules',
    kwargs: test_options,
  )
endforeach
