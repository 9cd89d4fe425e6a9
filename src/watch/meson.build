watch_uses = [judge_dep, program_dep, search_dep]

watch_resources = gnome.compile_resources('watch-resources', 'watch.gresource.xml',
  c_name: 'gw_watch',
)
watch_dep = declare_dependency(
  link_with: static_library('watch',
    'mistake.c', 'watch.c', 'watcher.c', 'words.c',
    'mistakes/flood.c', 'mistakes/outputs.c', 'mistakes/scenes.c', 'mistakes/searches.c',
    'mistakes/subject.c',
    'reading/ending.c', 'reading/flaws.c', 'reading/frontier.c', 'reading/inspector.c',
    'reading/mapping.c', 'reading/sample.c', 'reading/story.c', 'reading/sweeps.c',
    'reading/table.c', 'reading/verdict.c',
    'tracing/lexer.c', 'tracing/rewrite.c', 'tracing/runner.c', 'tracing/site.c',
    'tracing/syntax.c', 'tracing/trace.c',
    watch_resources,
    dependencies: watch_uses,
  ),
  dependencies: watch_uses,
)
