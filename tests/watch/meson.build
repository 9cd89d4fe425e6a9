test('watch-tracing',
  executable('test-tracing', 'test-tracing.c', dependencies: watch_dep),
  suite: 'watch',
  kwargs: test_options,
)
