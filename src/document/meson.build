document_dep = declare_dependency(
  link_with: static_library('document',
    'background.c', 'check-job.c', 'check-session.c', 'document.c', 'expected-output.c',
    'generating.c', 'history.c', 'job.c', 'lesson-session.c', 'origin.c', 'placing.c', 'playback.c',
    'recovery.c', 'save.c', 'save-watch.c', 'solver.c', 'stroke.c', 'watch-job.c',
    'watch-session.c', 'worker.c',
    dependencies: [search_dep, exercise_dep, formats_dep, generate_dep, judge_dep, watch_dep, gio, maths],
  ),
  dependencies: [search_dep, exercise_dep, formats_dep, generate_dep, judge_dep, watch_dep, gio],
)
