judge_uses = [grid_dep, rules_dep, search_dep, generate_dep, formats_dep, program_dep, json]
judge_sources = files(
  'catalogue.c', 'compare.c', 'excerpt.c', 'input.c', 'offers.c', 'problem.c', 'tokens.c',
  'answers/beyond.c', 'answers/exact.c', 'answers/print.c', 'answers/questions.c',
  'answers/rare.c', 'answers/routes.c', 'answers/values.c',
  'layout/case.c', 'layout/cuts.c', 'layout/from-scene.c', 'layout/generate.c',
  'layout/guarantees.c', 'layout/markers.c', 'layout/paint.c', 'layout/read-json.c',
  'layout/read.c', 'layout/scene.c', 'layout/shrink.c', 'layout/validity.c', 'layout/write.c',
  'learn/cells.c', 'learn/change.c', 'learn/learn.c', 'learn/outline.c', 'learn/rating.c',
  'learn/sample.c', 'learn/settle.c', 'learn/symbols.c',
  'leetcode/frame.c',
  'statement/describe.c', 'statement/file.c', 'statement/input-group.c',
  'statement/limits-group.c', 'statement/output-group.c', 'statement/search-group.c',
  'statement/statement.c', 'statement/symbols-group.c',
)
judge_sources += gnome.compile_resources('problem-files', 'problems.gresource.xml',
  source_dir: ['../../data/problems', 'leetcode'],
  c_name: 'gw_problem_files',
)

subdir('check')

judge_dep = declare_dependency(
  link_with: static_library('judge', judge_sources, dependencies: judge_uses),
  dependencies: judge_uses,
)
