configure_file(output: 'config.h', configuration: {
  'GW_APP_ID': '"@0@"'.format(app_id),
  'GW_VERSION': '"@0@"'.format(meson.project_version()),
  'GW_PREFIX': '"@0@"'.format(get_option('prefix')),
  'GW_DATA_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
})
src_include = include_directories('.')

subdir('platform')
subdir('base')
subdir('program')
subdir('grid')
subdir('rules')
subdir('search')
subdir('generate')
subdir('formats')
subdir('judge')
subdir('watch')
subdir('render')
subdir('exercise')
subdir('document')
subdir('cli')
if get_option('window')
  subdir('ui')
endif
