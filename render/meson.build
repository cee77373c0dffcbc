embedded_files = custom_target(
  'embedded-files',
  input: [
    'output/page.html',
    'player/minified/controls.css',
    'player/minified/controls.js',
    'player/minified/crowd.js',
    'player/minified/main.js',
    'player/minified/page.css',
    'player/minified/panels.js',
    'player/minified/readouts.js',
    'player/minified/sliders.css',
    'player/minified/sliders.js',
  ],
  output: 'embedded.h',
  command: [find_program('output/embed.py'), '@OUTPUT@', '@INPUT@'],
)

render_sources = files(
  'drawing/drawing.c',
  'drawing/drive.c',
  'drawing/node.c',
  'drawing/readout.c',
  'drawing/time_unit.c',
  'drawing/timeline.c',
  'drawing/track.c',
  'drawing/varint.c',
  'figures/arrow_styles.c',
  'figures/arrows.c',
  'figures/axes.c',
  'figures/bars.c',
  'figures/compact.c',
  'figures/compose.c',
  'figures/curves.c',
  'figures/edition.c',
  'figures/figure.c',
  'figures/framing.c',
  'figures/grid.c',
  'figures/headings.c',
  'figures/labels.c',
  'figures/layout.c',
  'figures/legend.c',
  'figures/lettering.c',
  'figures/mark_labels.c',
  'figures/marks.c',
  'figures/overhangs.c',
  'figures/palette.c',
  'figures/panel.c',
  'figures/performer.c',
  'figures/placer.c',
  'figures/plot_frame.c',
  'figures/plot_scales.c',
  'figures/plots.c',
  'figures/points.c',
  'figures/quantities.c',
  'figures/readouts.c',
  'figures/sheet.c',
  'figures/speeds.c',
  'figures/strobes.c',
  'figures/symbols.c',
  'figures/texts.c',
  'figures/ticks.c',
  'figures/trace.c',
  'figures/trails.c',
  'figures/view.c',
  'output/elements.c',
  'output/page.c',
  'output/player_data.c',
  'output/player_keys.c',
  'output/smil.c',
  'output/svg.c',
  'output/xml.c',
  'recording/geometry.c',
  'recording/observer.c',
  'recording/recording.c',
  'recording/spool.c',
  'recording/survey.c',
  'recording/viewpoint.c',
  'support/fingerprints.c',
  'support/rounding.c',
  'support/runs.c',
  'support/text.c',
)
subdir('bodies')
subdir('joints')
subdir('studies')

libxml2_dep = dependency('libxml-2.0', include_type: 'system')

# For the library and its tests.
render_internals_dep = declare_dependency(
  include_directories: include_directories('.', 'include'),
  dependencies: [description_dep, frames_dep, base_dep, libxml2_dep],
)

render_library = static_library(
  'render',
  render_sources,
  embedded_files,
  dependencies: render_internals_dep,
)

render_dep = declare_dependency(
  link_with: render_library,
  include_directories: include_directories('include'),
  dependencies: [description_dep, frames_dep, base_dep],
)
