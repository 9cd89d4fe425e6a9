foreach name : ['render', 'export']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, render_dep, pixbuf]),
    suite: 'render', kwargs: test_options)
endforeach
