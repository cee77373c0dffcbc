engine_sources += files(
  'bend.c',
  'broad_phase.c',
  'collide.c',
  'contact.c',
  'contact_report.c',
  'narrow_phase.c',
  'pair_set.c',
  'query.c',
  'seams.c',
  'sweep.c',
  'tally.c',
  'tree.c',
)
