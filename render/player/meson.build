join_sources = find_program('join.py')

player_script = custom_target(
  'player-script',
  input: [
    'tracks.js',
    'recording.js',
    'path_writer.js',
    'crowd.js',
    'drawing.js',
    'playback.js',
    'controls.js',
    'pointer.js',
    'keyboard.js',
    'main.js',
  ],
  output: 'player.js',
  command: [join_sources, '@OUTPUT@', '@INPUT@'],
)

player_style = custom_target(
  'player-style',
  input: ['page.css', 'controls.css'],
  output: 'player.css',
  command: [join_sources, '@OUTPUT@', '@INPUT@'],
)
