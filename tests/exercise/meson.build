foreach name : ['marking', 'worksheet']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'reference.c', dependencies: [support_dep, exercise_dep]),
    suite: 'exercise', kwargs: test_options)
endforeach
