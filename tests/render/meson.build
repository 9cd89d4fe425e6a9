test('render', executable('test-render', 'test-render.c', dependencies: [support_dep, render_dep, pixbuf]),
  suite: 'render', kwargs: test_options)
