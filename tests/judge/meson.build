# These stand for other people's programs, so they are built plainly in every kind of build.
judge_programs = []
foreach name : ['solver', 'unruly']
  judge_programs += executable(name, 'programs' / name + '.c', override_options: ['b_sanitize=none'])
endforeach
# The tests have Gridwalk build this one. Naming it here gives clang-tidy its flags.
executable('small-queue', 'programs/small-queue.c', build_by_default: false)

judge_helpers = static_library('judge-helpers', 'helpers.c', dependencies: judge_dep)
foreach name : ['problems', 'compare', 'check', 'programs', 'verdicts']
  test('judge-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: judge_helpers,
      dependencies: [judge_dep, support_dep],
    ),
    depends: judge_programs,
    suite: 'judge',
    kwargs: test_options,
  )
endforeach
