judge_sources += files(
  'batch.c', 'check.c', 'finding.c', 'likeness.c', 'reference.c', 'report.c',
  'shrinking.c', 'submission.c', 'tester.c', 'warnings.c',
)
