test('generate', executable('test-generate', 'test-generate.c',
  dependencies: [generate_dep, support_dep]), suite: 'generate', kwargs: test_options)
