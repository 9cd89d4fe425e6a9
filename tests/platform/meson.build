test('platform',
  executable('test-platform', 'test-platform.c', dependencies: platform_dep),
  suite: 'platform',
  kwargs: test_options,
)
