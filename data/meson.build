if is_windows
  program_icon = import('windows').compile_resources('icons/gridwalk.rc',
    depend_files: 'icons/gridwalk.ico', include_directories: include_directories('icons'),
  )
endif
if not get_option('window')
  subdir_done()
endif

datadir = get_option('datadir')
po_folder = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(type: 'desktop', po_dir: po_folder,
  input: app_id + '.desktop.in', output: app_id + '.desktop',
  install: true, install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(po_dir: po_folder,
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  install: true, install_dir: datadir / 'metainfo',
)
mime_type = i18n.merge_file(po_dir: po_folder,
  input: 'mime.xml.in', output: app_id + '.xml',
  install: true, install_dir: datadir / 'mime/packages',
)
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

built_data += gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

# A bundle for Windows compiles its schemas together with GTK's.
if is_windows
  subdir_done()
endif
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
