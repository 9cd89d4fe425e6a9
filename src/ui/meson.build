ui_dependencies = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  document_dep, generate_dep, judge_dep, render_dep,
]
resources = gnome.compile_resources('resources', 'gridwalk.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
)

ui_library = static_library('ui',
  'application.c', 'camera.c', 'desk.c', 'keys.c', 'menus.c', 'readout.c', 'tools.c', 'window.c',
  'actions/clipboard.c', 'actions/edit.c', 'actions/file.c', 'actions/pane.c', 'actions/replay.c',
  'actions/view.c',
  'dialogs/caption.c', 'dialogs/chooser.c', 'dialogs/export.c', 'dialogs/form.c',
  'dialogs/import.c', 'dialogs/judge.c', 'dialogs/markers.c', 'dialogs/moves.c',
  'dialogs/question.c', 'dialogs/size.c',
  'files/examples.c', 'files/opening.c', 'files/recent.c', 'files/recovering.c', 'files/saving.c',
  'files/source.c',
  'panels/chart.c', 'panels/check-panel.c', 'panels/snippet.c', 'panels/frontier.c',
  'panels/places.c', 'panels/program-box.c', 'panels/results-panel.c', 'panels/steps-panel.c',
  'panels/table.c',
  'widgets/canvas-keys.c', 'widgets/canvas-mouse.c', 'widgets/canvas.c', 'widgets/pane.c',
  'widgets/timeline.c', 'widgets/toolbar.c',
  dependencies: ui_dependencies,
)
ui_dep = declare_dependency(link_with: ui_library, sources: resources, dependencies: ui_dependencies)

gridwalk = executable('gridwalk', 'main.c', dependencies: ui_dep, install: true)
