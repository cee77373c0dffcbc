render_sources += files(
  'album.c',
  'overlay.c',
  'run_plot.c',
)
