test('grid', executable('test-grid', 'test-grid.c', dependencies: support_dep),
  suite: 'grid', kwargs: test_options)
