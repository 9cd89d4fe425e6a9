if not get_option('window')
  subdir_done()
endif

foreach page : ['window', 'checking', 'generators']
  built_data += custom_target(input: page + '.md', output: page + '.html', capture: true,
    command: [files('../tools/manual-page.sh'), '@INPUT@'],
    install: true, install_dir: get_option('datadir') / 'gridwalk/manual',
  )
endforeach
