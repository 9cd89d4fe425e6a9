windows_env = cli_env
windows_env.set('PYTHONPATH', meson.current_source_dir() / '../cli')

test('windows-programs', find_program('python3'),
  args: files('test_programs.py'),
  depends: [gridwalk_cli, judge_programs],
  env: windows_env,
  suite: 'windows',
  timeout: 900,
)
