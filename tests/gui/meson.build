headless = find_program('headless.sh')
# Debian's own Python, since no other has its pyatspi.
python = find_program('/usr/bin/python3', 'python3', required: false)

gui_env = test_env
gui_env.set('GRIDWALK', gridwalk.full_path())
# GTK's file chooser and its AT-SPI bridge leak; the other suites look for leaks of ours.
gui_env.set('ASAN_OPTIONS', 'detect_leaks=0')
gui_env.set('PYTHONDONTWRITEBYTECODE', '1')

gui_tests = [
  'access',
  'checking',
  'class',
  'classroom',
  'drawing',
  'editing',
  'files',
  'fitting',
  'importing',
  'keeping',
  'monkey',
  'pages',
  'problems',
  'replay',
  'rules',
  'selecting',
  'steps',
  'watching',
]
foreach name : python.found() ? gui_tests : []
  test(name, headless, args: [python.full_path(), '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(), env: gui_env, depends: [gridwalk, share],
    suite: 'gui', timeout: 900,
  )
endforeach

# Gridwalk has no homepage, which AppStream 1.0 and later warn of.
appstream = find_program('appstreamcli', required: false)
if appstream.found()
  waived = appstream.version().version_compare('>= 1.0') ? '--override=url-homepage-missing=info' : []
  test('metainfo', appstream, args: ['validate', '--no-net', waived, metainfo], suite: 'data')
endif
desktop_validator = find_program('desktop-file-validate', required: false)
if desktop_validator.found()
  test('desktop-file', desktop_validator, args: desktop_file, suite: 'data')
endif

if get_option('bench')
  foreach name : ['bench-window', 'bench-features']
    executable(name, name + '.c', 'bench-driver.c', dependencies: ui_dep)
  endforeach
endif
