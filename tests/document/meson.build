foreach name : ['document', 'worker']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, document_dep]),
    suite: 'document', kwargs: test_options)
endforeach
