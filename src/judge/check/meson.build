judge_sources += files(
  'batch.c', 'check.c', 'finding.c', 'likeness.c', 'report.c', 'shrinking.c', 'submission.c',
  'tester.c', 'warnings.c',
)
