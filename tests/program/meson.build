test('program-build',
  executable('test-build', 'test-build.c', dependencies: program_dep),
  suite: 'program',
  kwargs: test_options,
)
