test('buffer', executable('test-buffer', 'test-buffer.c', dependencies: base_dep),
  suite: 'base', kwargs: test_options)
