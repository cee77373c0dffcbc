# The manual's programs of that release, built with its header and linked with today's library.
old_programs = []
foreach name : ['tower', 'probe']
  old_programs += executable(
    name,
    'stored' / name + '.c',
    include_directories: 'stored',
    link_with: moonphys_shared,
  )
endforeach

test(
  'first-release',
  python,
  args: [files('test_first_release.py'), old_programs],
  depends: moonphys_render,
  env: command_env,
  timeout: test_timeout,
  suite: 'command',
)
