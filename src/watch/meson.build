watch_uses = [program_dep]

watch_resources = gnome.compile_resources('watch-resources', 'watch.gresource.xml',
  c_name: 'gw_watch',
)
watch_dep = declare_dependency(
  link_with: static_library('watch',
    'tracing/lexer.c', 'tracing/rewrite.c', 'tracing/runner.c', 'tracing/site.c',
    'tracing/syntax.c', 'tracing/trace.c',
    watch_resources,
    dependencies: watch_uses,
  ),
  dependencies: watch_uses,
)
