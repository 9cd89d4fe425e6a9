headless = find_program('headless.sh')
# Debian's own Python, since no other has its pyatspi.
python = find_program('/usr/bin/python3', 'python3', required: false)

gui_env = test_env
gui_env.set('GRIDWALK', gridwalk.full_path())
# GTK's file chooser and its AT-SPI bridge leak; the other suites look for leaks of ours.
gui_env.set('ASAN_OPTIONS', 'detect_leaks=0')
gui_env.set('PYTHONDONTWRITEBYTECODE', '1')

foreach name : python.found() ? ['drawing', 'replay', 'files', 'checking', 'access'] : []
  test(name, headless, args: [python.full_path(), '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(), env: gui_env, depends: [gridwalk, share],
    suite: 'gui', timeout: 900,
  )
endforeach

foreach name, command : {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo],
}
  validator = find_program(command[0], required: false)
  if validator.found()
    test(name, validator, args: [command[1], command.get(2, []), command.get(3, [])], suite: 'data')
  endif
endforeach

if get_option('bench')
  executable('bench-window', 'bench-window.c', dependencies: ui_dep)
endif
